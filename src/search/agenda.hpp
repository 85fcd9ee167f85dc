// The moves that a timed search has yet to try, most promising first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>
#include <vector>

#include "tickpath/cell.hpp"

namespace tickpath {

// The next try at entering a cell from a stay on its neighbour.
struct Move {
  Tick tick;              // when it would arrive
  Tick latest;            // the last arrival that the stay allows
  std::int32_t estimate;  // ticks from the cell to a target, at best
  std::uint32_t stay;     // in the trail
  std::uint16_t x;
  std::uint16_t y;
  std::int8_t dx;
  std::int8_t dy;

  Cell cell() const { return {x, y}; }
  Cell pace() const { return {dx, dy}; }
  Tick level() const { return tick + estimate; }
};

// A ring of stacks for the next 64 levels, and a heap for long waits. No move is below the current level.
class Agenda {
 public:
  void reset(Tick level) {
    for (; filled_ != 0; filled_ &= filled_ - 1) ring_[std::countr_zero(filled_)].clear();
    distant_.clear();
    level_ = level;
  }

  void add(const Move& move) {
    if (move.level() - level_ < ring_size) {
      ring_[move.level() & (ring_size - 1)].push_back(move);
      filled_ |= std::uint64_t{1} << (move.level() & (ring_size - 1));
    } else {
      distant_.push_back(move);
      std::push_heap(distant_.begin(), distant_.end(), is_later);
    }
  }

  Tick level() const { return level_; }
  // The current level's moves. Taking the newest first heads straight for a target.
  std::vector<Move>& current() { return ring_[level_ & (ring_size - 1)]; }

  // Goes to the lowest level that has moves. False if there is none.
  bool next_level() {
    const int slot = static_cast<int>(level_ & (ring_size - 1));
    if (current().empty()) filled_ &= ~(std::uint64_t{1} << slot);
    if (filled_ == 0 && distant_.empty()) return false;
    level_ = filled_ != 0 ? level_ + std::countr_zero(std::rotr(filled_, slot)) : distant_.front().level();
    while (!distant_.empty() && distant_.front().level() - level_ < ring_size) {
      std::pop_heap(distant_.begin(), distant_.end(), is_later);
      const Move move = distant_.back();
      distant_.pop_back();
      add(move);
    }
    return true;
  }

  void copy_to(std::vector<Move>& moves) const {
    moves = distant_;
    for (const auto& stack : ring_) moves.insert(moves.end(), stack.begin(), stack.end());
  }

  void assign(const std::vector<Move>& moves) {
    reset(level_);
    for (const Move& move : moves) add(move);
    next_level();
  }

 private:
  static constexpr int ring_size = 64;

  // A total order, so that no standard library's heap can change a route.
  static bool is_later(const Move& a, const Move& b) {
    return std::tuple(a.level(), a.y, a.x, a.dy, a.dx) > std::tuple(b.level(), b.y, b.x, b.dy, b.dx);
  }

  std::array<std::vector<Move>, ring_size> ring_;
  std::uint64_t filled_ = 0;
  std::vector<Move> distant_;
  Tick level_ = 0;
};

}  // namespace tickpath
