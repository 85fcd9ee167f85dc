// A walk through time.
#pragma once

#include <string>
#include <vector>

#include "tickpath/cell.hpp"

namespace tickpath {

// Stored as its corners, so a long wait or a straight run is one entry.
class Route {
 public:
  explicit Route(Step departure);

  // Adds a leg at a steady pace along a row or column: a wait, one cell a tick, or two cells a tick
  // over stairs. Throws Error for any other leg.
  void extend(Step next);

  Tick departure() const { return corners_.front().tick; }
  Tick arrival() const { return corners_.back().tick; }
  Cell start() const { return corners_.front().cell; }
  Cell end() const { return corners_.back().cell; }

  // The departure, each step at which the direction or the pace changes, and the arrival.
  const std::vector<Step>& corners() const { return corners_; }
  // Where the traveller is: on the start before the departure, and on the end after the arrival.
  // Logarithmic in the corners.
  Cell at(Tick tick) const;
  // One letter a tick: U, D, L, R, or W to wait.
  std::string moves() const;

  friend bool operator==(const Route&, const Route&) = default;

 private:
  std::vector<Step> corners_;
};

// How far each tick of the leg between two neighbouring corners goes.
constexpr Cell pace(const Step& from, const Step& to) {
  const Cell gap = to.cell - from.cell;
  const Tick ticks = to.tick - from.tick;
  return ticks == 1 ? gap : Cell{static_cast<int>(gap.x / ticks), static_cast<int>(gap.y / ticks)};
}

// U, D, L, R or W for one tick's move.
constexpr char move_letter(Cell pace) {
  if (pace.x != 0) return pace.x < 0 ? 'L' : 'R';
  if (pace.y != 0) return pace.y < 0 ? 'U' : 'D';
  return 'W';
}

}  // namespace tickpath
