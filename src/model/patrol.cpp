#include "tickpath/patrol.hpp"

#include <algorithm>

#include "model/ends.hpp"
#include "tickpath/error.hpp"

namespace tickpath {
namespace {

[[noreturn]] void fail(std::string cause, std::size_t corner) {
  throw Error(std::move(cause), {"", 0, static_cast<std::int64_t>(corner) + 1});
}

void walk_to(Route& walk, Cell cell, std::size_t corner) {
  if (cell.x != walk.end().x && cell.y != walk.end().y) {
    fail("the path is diagonal from " + to_string(walk.end()) + " to " + to_string(cell) +
             (corner == 0 ? ", where the loop returns to its first corner" : "") +
             "; expected corners that share a row or a column",
         corner);
  }
  walk.extend({walk.arrival() + std::max(1, distance(walk.end(), cell)), cell});
}

Route walk_of(const std::vector<Cell>& path, Ending ending) {
  if (path.empty()) throw Error("the path is empty; expected at least one corner");
  Route walk({0, path.front()});
  for (std::size_t i = 0; i < path.size(); ++i) {
    const auto [x, y] = path[i];
    if (std::min(x, y) < 0 || std::max(x, y) >= max_side) fail(to_string(path[i]) + " is outside the map", i);
    if (i > 0) walk_to(walk, path[i], i);
  }
  if (ending == Ending::loop && walk.end() != walk.start()) walk_to(walk, walk.start(), 0);
  if (ending == Ending::bounce) {
    for (std::size_t i = path.size() - 1; i-- > 0;) walk_to(walk, path[i], i);
  }
  return walk;
}

}  // namespace

Patrol::Patrol(const std::vector<Cell>& path, Ending ending, Tick offset)
    : walk_(walk_of(path, ending)), ending_(ending), offset_(offset) {
  check_tick(offset, "the offset");
  check_tick(walk_.arrival(), "the length of a patrol's walk");
}

Patrol::Patrol(Route route, Ending ending) : walk_(std::move(route)), ending_(ending) {
  if (period() > 0) throw Error("a patrol made from a route must end with stay or vanish");
  check_tick(walk_.departure(), "the departure");
  check_tick(walk_.arrival(), "the arrival");
}

Tick Patrol::period() const {
  return ending_ == Ending::loop || ending_ == Ending::bounce ? std::max<Tick>(1, walk_.arrival()) : 0;
}

std::optional<Cell> Patrol::at(Tick tick) const {
  tick += offset_;
  if (period() > 0) tick %= period();
  if (tick < walk_.departure() || (ending_ == Ending::vanish && tick > walk_.arrival())) return std::nullopt;
  return walk_.at(tick);
}

}  // namespace tickpath
