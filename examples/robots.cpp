// Many robots in a warehouse, planned one after another. Each route becomes a patrol that the later robots
// avoid. Each robot is as early as those before it allow; another order may suit the fleet better.
//
//   robots [SEED]
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include <tickpath/planner.hpp>

using tickpath::Cell;

constexpr int width = 23;
constexpr int height = 13;

// Shelves three cells long, with aisles one cell wide.
tickpath::World warehouse() {
  tickpath::World world(width, height);
  for (int y = 1; y < height; y += 2) {
    for (int x = 2; x < width - 2; ++x) {
      if (x % 4 != 1) world.set({x, y}, tickpath::Symbol::wall);
    }
  }
  return world;
}

int main(int argc, char** argv) try {
  tickpath::World world = warehouse();
  tickpath::Planner planner(world);

  // A robot stands in every bay of the two side walls, and each must move to another bay.
  std::vector<Cell> bays;
  for (int y = 0; y < height; ++y) bays.insert(bays.end(), {{0, y}, {width - 1, y}});
  std::vector<Cell> goals = bays;
  std::shuffle(goals.begin(), goals.end(), std::mt19937(argc > 1 ? std::stoul(argv[1]) : 1));

  for (std::size_t robot = 0; robot < bays.size(); ++robot) {
    // Without `stay`, a robot might park where an earlier one has yet to pass.
    const auto route = planner.route({.from = {bays[robot]}, .to = {goals[robot]}, .stay = true});
    std::cout << to_string(bays[robot]) << " to " << to_string(goals[robot]) << ": ";
    if (!route) {
      // The earlier robots have boxed this one in. A real fleet would move it up the order and start again.
      std::cout << to_string(route.status()) << '\n';
      return 1;
    }
    std::cout << route->moves() << '\n';
    world.add(tickpath::Patrol(*route, tickpath::Ending::stay));
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
