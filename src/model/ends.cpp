#include "model/ends.hpp"

#include "tickpath/error.hpp"

namespace tickpath {
namespace {

std::span<const Cell> choose(const World& world, const std::vector<Cell>& asked, const std::vector<Cell>& own,
                             const char* missing) {
  for (const Cell cell : asked) check_inside(world, cell);
  if (asked.empty() && own.empty() && world.contains({0, 0})) throw Error(missing);
  return asked.empty() ? own : asked;
}

}  // namespace

void check_inside(const World& world, Cell cell) {
  if (world.contains(cell)) return;
  throw Error(to_string(cell) + " is outside the map, which is " + std::to_string(world.width()) +
              " wide and " + std::to_string(world.height()) + " high; x and y count from 0");
}

void check_tick(Tick tick, const char* what) {
  if (tick >= 0 && tick <= max_tick) return;
  throw Error(std::string(what) + " must be from 0 to the limit of " + std::to_string(max_tick) + " ticks");
}

std::span<const Cell> starts_of(const World& world, const Query& query) {
  return choose(world, query.from, world.starts(),
                "no start: the map has no S, so name one with --from X,Y or Query::from");
}

std::span<const Cell> targets_of(const World& world, const Query& query) {
  return choose(world, query.to, world.targets(),
                "no target: the map has no T, so name one with --to X,Y or Query::to");
}

}  // namespace tickpath
