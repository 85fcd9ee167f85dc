// Times searches on seeded maps. Each line is a name, an answer and the best time in microseconds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>

#include "tickpath/planner.hpp"

namespace {

using namespace tickpath;

// A fifth is wall, and these percentages are stairs and doors. The corners are clear.
World scattered_world(int side, unsigned stairs, unsigned doors) {
  std::mt19937 dice(1);
  const Schedule door({.loop = "...**"});
  World world(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const unsigned roll = dice() % 100;
      if (std::min(x + y, 2 * side - x - y) < 8) continue;
      if (roll < 20) world.set({x, y}, Symbol::wall);
      if (roll - 20 < stairs)
        world.set({x, y}, roll % 2 == 0 ? Symbol::vertical_stair : Symbol::horizontal_stair);
      if (roll - 50 < doors) world.set({x, y}, door);
    }
  }
  world.set_starts({{0, 0}});
  world.set_targets({{side - 1, side - 1}});
  return world;
}

template <class Search>
void report(const std::string& name, const Search& search) {
  using Clock = std::chrono::steady_clock;
  // A browser's clock is coarse, so a round is many searches.
  constexpr auto round = std::chrono::milliseconds(50);
  double best = 1e18;
  for (int rounds = 0; rounds < 10; ++rounds) {
    const auto start = Clock::now();
    int count = 0;
    for (; Clock::now() - start < round; ++count) search();
    best = std::min(best, std::chrono::duration<double, std::micro>(Clock::now() - start).count() / count);
  }
  std::printf("%s\t%d\t%.1f\n", name.c_str(), static_cast<int>(search()), best);
}

void measure(const std::string& name, const World& world) {
  Planner planner(world);
  report("route, " + name, [&] { return planner.route()->arrival(); });
  report("field, " + name, [&] { return planner.field().at(world.targets().front()); });
}

}  // namespace

int main() try {
  measure("256x256, walls", scattered_world(256, 0, 0));
  measure("256x256, stairs", scattered_world(256, 6, 0));
  measure("256x256, stairs and doors", scattered_world(256, 6, 4));
  measure("1024x1024, stairs", scattered_world(1024, 6, 0));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
