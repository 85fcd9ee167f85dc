#include "tickpath/route.hpp"

#include <algorithm>

#include "tickpath/error.hpp"

namespace tickpath {

Route::Route(Step departure) {
  corners_.reserve(16);  // growing would cost more than finding a short route
  corners_.push_back(departure);
}

void Route::extend(Step next) {
  const Step last = corners_.back();
  const Tick ticks = next.tick - last.tick;
  const int cells = distance(last.cell, next.cell);
  const bool straight = next.cell.x == last.cell.x || next.cell.y == last.cell.y;
  if (ticks <= 0 || !straight || (cells != 0 && cells != ticks && cells != 2 * ticks)) {
    throw Error("a route cannot go from " + to_string(last.cell) + " to " + to_string(next.cell) + " in " +
                std::to_string(ticks) + " ticks at a steady pace");
  }
  if (corners_.size() > 1) {
    // Compares the two paces without dividing.
    const Step before = corners_[corners_.size() - 2];
    const Cell old_gap = last.cell - before.cell;
    const Cell gap = next.cell - last.cell;
    const Tick old_ticks = last.tick - before.tick;
    if (old_gap.x * ticks == gap.x * old_ticks && old_gap.y * ticks == gap.y * old_ticks) corners_.pop_back();
  }
  // Field by field: a copy of the whole step would wait for its parts to reach memory.
  Step& corner = corners_.emplace_back();
  corner.tick = next.tick;
  corner.cell = next.cell;
}

Cell Route::at(Tick tick) const {
  if (tick <= departure()) return start();
  if (tick >= arrival()) return end();
  const auto next = std::partition_point(corners_.begin(), corners_.end(),
                                         [&](const Step& step) { return step.tick <= tick; });
  const Step& last = next[-1];
  const Cell each = pace(last, *next);
  const Tick ticks = tick - last.tick;
  return last.cell + Cell{static_cast<int>(each.x * ticks), static_cast<int>(each.y * ticks)};
}

std::string Route::moves() const {
  std::string letters;
  letters.reserve(arrival() - departure());
  for (std::size_t i = 1; i < corners_.size(); ++i) {
    letters.append(corners_[i].tick - corners_[i - 1].tick, move_letter(pace(corners_[i - 1], corners_[i])));
  }
  return letters;
}

}  // namespace tickpath
