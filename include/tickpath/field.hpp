// The earliest arrival at every cell.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "tickpath/cell.hpp"

namespace tickpath {

// Holds only the rectangle that the search could touch.
class Field {
 public:
  static constexpr Tick none = -1;       // not reached: never, or not within the limit
  static constexpr Tick undecided = -2;  // not reached by the horizon, and not ruled out

  // From `first` to `last`, both included, with nothing reached.
  Field(Cell first, Cell last)
      : first_(first), last_(last), ticks_(index(last) + 1, static_cast<std::int32_t>(none)) {}

  // The same arrivals, in a rectangle that holds the old one.
  Field(const Field& old, Cell first, Cell last) : Field(first, last) {
    for (Cell row = old.first_; row.y <= old.last_.y; ++row.y) {
      std::copy_n(&old.ticks_[old.index(row)], old.last_.x - row.x + 1, &ticks_[index(row)]);
    }
  }

  // The tick, `none` or `undecided`, for any cell.
  Tick at(Cell cell) const {
    const bool inside = cell.x >= first_.x && cell.x <= last_.x && cell.y >= first_.y && cell.y <= last_.y;
    return inside ? ticks_[index(cell)] : none;
  }
  // The cell must be inside the rectangle.
  void set(Cell cell, Tick tick) { ticks_[index(cell)] = static_cast<std::int32_t>(tick); }
  // The ticks from such a cell to the rectangle's right edge.
  std::int32_t* row_from(Cell cell) { return &ticks_[index(cell)]; }

  // Every cell outside the rectangle between these two is `none`.
  Cell first() const { return first_; }
  Cell last() const { return last_; }

 private:
  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.y - first_.y) * (last_.x - first_.x + 1) + (cell.x - first_.x);
  }

  Cell first_;
  Cell last_;
  std::vector<std::int32_t> ticks_;
};

}  // namespace tickpath
