// What is made of the arrivals, earliest first, of a search that spreads everywhere.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <tuple>

#include "tickpath/field.hpp"

namespace tickpath {

// Its rectangle grows with the cells, so a small range on a huge map stays small.
class FieldCollector {
 public:
  FieldCollector(Cell seed, Cell map_end) : field_(seed, seed), map_end_(map_end) {}

  void add(Cell cell, Tick tick) {
    const Cell first = field_.first();
    const Cell last = field_.last();
    if (cell.x < first.x || cell.x > last.x || cell.y < first.y || cell.y > last.y) grow_to(cell);
    field_.set(cell, tick);
  }

  Field take() { return std::move(field_); }

 private:
  [[gnu::noinline]] void grow_to(Cell cell) {
    const Cell first = field_.first();
    const Cell last = field_.last();
    const int margin = 16 + std::max(last.x - first.x, last.y - first.y);
    const auto lower = [&](int old, int wanted) { return std::max(0, std::min(old, wanted) - margin); };
    const auto upper = [&](int old, int wanted, int end) {
      return std::min(end, std::max(old, wanted) + margin);
    };
    field_ = Field(field_, {lower(first.x, cell.x), lower(first.y, cell.y)},
                   {upper(last.x, cell.x, map_end_.x), upper(last.y, cell.y, map_end_.y)});
  }

  Field field_;
  Cell map_end_;
};

// Keeps the arrival closest to a target; then the earliest, the highest, and the leftmost.
class NearestCollector {
 public:
  explicit NearestCollector(std::span<const Cell> targets) : targets_(targets) {}

  void add(Step step) {
    // A cell is no closer than one that was measured, less the way between them.
    if (measured_gap_ - distance(measured_, step.cell) > best_gap_) return;
    measured_ = step.cell;
    measured_gap_ = gap(step.cell);
    const auto rank = [](int gap, Step of) { return std::tuple(gap, of.tick, of.cell.y, of.cell.x); };
    if (best_ && rank(measured_gap_, step) >= rank(best_gap_, *best_)) return;
    best_ = step;
    best_gap_ = measured_gap_;
  }

  // Whether a later arrival at this cell would be kept.
  bool would_gain(Cell cell) const { return gap(cell) < best_gap_; }
  const std::optional<Step>& best() const { return best_; }

 private:
  static constexpr int far = std::numeric_limits<int>::max();

  int gap(Cell cell) const {
    int least = far;
    for (const Cell target : targets_) least = std::min(least, distance(cell, target));
    return least;
  }

  std::span<const Cell> targets_;
  std::optional<Step> best_;
  int best_gap_ = far;
  Cell measured_;
  int measured_gap_ = 0;
};

}  // namespace tickpath
