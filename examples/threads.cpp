// Many threads, one world. Each thread has a planner of its own, and a lock keeps edits apart from searches.
#include <future>
#include <iostream>
#include <mutex>
#include <shared_mutex>
#include <vector>

#include <tickpath/planner.hpp>

constexpr int side = 200;
constexpr int workers = 4;

class SharedWorld {
 public:
  // The sum of the arrivals at the top right corner from every `workers`-th cell of the left edge.
  tickpath::Tick search_rows(int first_row) {
    tickpath::Planner planner = [&] {
      const std::shared_lock reading(mutex_);
      return tickpath::Planner(world_);
    }();
    tickpath::Tick sum = 0;
    for (int y = first_row; y < side; y += workers) {
      const std::shared_lock reading(mutex_);
      sum += planner.arrival({.from = {{0, y}}, .to = {{side - 1, 0}}})->tick;
    }
    return sum;
  }

  void build_wall(tickpath::Cell cell) {
    const std::unique_lock writing(mutex_);
    world_.set(cell, tickpath::Symbol::wall);
  }

 private:
  tickpath::World world_{side, side};
  std::shared_mutex mutex_;  // not needed if nothing is edited while searches run
};

int main() try {
  SharedWorld world;
  std::vector<std::future<tickpath::Tick>> sums(workers);
  for (int worker = 0; worker < workers; ++worker) {
    sums[worker] = std::async(std::launch::async, [&world, worker] { return world.search_rows(worker); });
  }

  // This wall makes no route longer, so the total is the same however the threads take turns.
  for (int y = 1; y < side; ++y) world.build_wall({side / 2, y});

  tickpath::Tick total = 0;
  for (auto& sum : sums) total += sum.get();
  std::cout << side << " routes take " << total << " ticks in all\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
