// A game loop. Each turn the builder edits the map, and the hero plans again and walks a few ticks.
// One planner serves the whole game: nothing is rebuilt after an edit.
#include <algorithm>
#include <iostream>
#include <vector>

#include <tickpath/tickpath.hpp>

using tickpath::Cell;
using tickpath::Symbol;
using tickpath::Tick;

constexpr Tick ticks_a_turn = 4;
constexpr const char* level = R"(
S....*......
.**..*..**..
.....|..*T..
.**..*..**..
............
)";

// The map, with the hero as @ and the cells in range this turn as +.
void draw(const tickpath::World& world, tickpath::Step hero, const tickpath::Field& range) {
  for (int y = 0; y < world.height(); ++y) {
    for (int x = 0; x < world.width(); ++x) {
      const Cell cell{x, y};
      char shown = static_cast<char>(world.symbol(cell, hero.tick));
      if (range.at(cell) >= 0) shown = '+';
      if (cell == world.targets().front()) shown = 'T';
      std::cout << (cell == hero.cell ? '@' : shown);
    }
    std::cout << '\n';
  }
}

int main() try {
  tickpath::World world = tickpath::parse_world(level);
  tickpath::Planner planner(world);
  tickpath::Step hero{.tick = 0, .cell = world.starts().front()};

  struct Edit {
    Cell cell;
    Symbol symbol;
  };
  // The builder seals the treasure room, takes the stair away, and later opens the room's other side.
  const std::vector<Edit> edits = {{{10, 2}, Symbol::wall}, {{5, 2}, Symbol::wall}, {{8, 2}, Symbol::floor}};

  for (std::size_t turn = 0; hero.cell != world.targets().front(); ++turn) {
    if (turn < edits.size()) world.set(edits[turn].cell, edits[turn].symbol);

    // With `nearest`, the hero makes for a target that is shut in, and waits as close as possible.
    const tickpath::Query query{.from = {hero.cell}, .depart = hero.tick, .nearest = true};
    const auto route = planner.route(query);
    std::cout << "tick " << hero.tick << ": " << to_string(route.status()) << ", " << route->moves() << '\n';
    draw(world, hero, planner.field(query, ticks_a_turn));

    hero.tick += ticks_a_turn;
    if (route.status() == tickpath::Status::found) hero.tick = std::min(hero.tick, route->arrival());
    hero.cell = route->at(hero.tick);
  }
  std::cout << "on the target at tick " << hero.tick << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
