// A moving obstacle.
#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include "tickpath/route.hpp"

namespace tickpath {

// What follows a patrol's last corner.
enum class Ending {
  loop,    // walks on to the first corner and starts again
  bounce,  // retraces the path, and starts again
  stay,    // stands there for ever
  vanish,  // is gone a tick later
};

class Patrol {
 public:
  // Walks from corner to corner, one cell a tick, and starts `offset` ticks into the walk. A repeated
  // corner is a pause of one tick. Throws Error, whose column, if not 0, is the faulty corner's number.
  explicit Patrol(const std::vector<Cell>& path, Ending ending = Ending::loop, Tick offset = 0);
  // So that one corner, {{x, y}}, is not taken for a route.
  explicit Patrol(std::initializer_list<Cell> path, Ending ending = Ending::loop, Tick offset = 0)
      : Patrol(std::vector<Cell>(path), ending, offset) {}
  // Follows a found route: appears at its departure, and then stays or vanishes. Throws for other endings.
  explicit Patrol(Route route, Ending ending = Ending::stay);

  // Where it is, unless it is gone. Logarithmic in the corners.
  std::optional<Cell> at(Tick tick) const;

  // The walk before the offset applies. For `loop` and `bounce` it is one whole round, back to its start.
  const Route& walk() const { return walk_; }
  Ending ending() const { return ending_; }
  Tick offset() const { return offset_; }
  // The ticks in one round, or 0 for a patrol that does not come round.
  Tick period() const;

 private:
  Route walk_;
  Ending ending_;
  Tick offset_ = 0;
};

}  // namespace tickpath
