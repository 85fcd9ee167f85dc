#include "search/detours.hpp"

#include <algorithm>
#include <limits>

namespace tickpath {
namespace {

using Word = Blocks::Word;
constexpr Word all = ~Word{0};
constexpr Word left_column = 0x0101'0101'0101'0101;
constexpr Word right_column = left_column << 7;
constexpr std::uint32_t one_row = 1U << 16;

std::uint32_t place_of(Cell cell) {
  return (cell.y / Blocks::side + 1) * one_row + cell.x / Blocks::side + 1;
}

}  // namespace

void Detours::begin(const Terrain& terrain, Cell source, Cell goal) {
  for (int i = 0; i < touched_count_; ++i) state_[touched_[i]] = {};
  for (int parity = 0; parity < 2; ++parity) {
    for (int i = 0; i < stack_sizes_[parity]; ++i) {
      const std::uint32_t place = stacks_[parity][i];
      state_[place / one_row * pitch_ + place % one_row] = {};
    }
    stacks_[parity].make_room(terrain.blocks.words());
  }
  state_.make_room(terrain.blocks.words());
  touched_.make_room(terrain.blocks.words());
  terrain_ = &terrain;
  pitch_ = terrain.blocks.pitch;
  source_ = source;
  goal_ = goal;
  layer_ = touched_count_ = 0;
  state_[terrain.blocks.word(source)].seeds[0] = Blocks::bit(source);
  stacks_[0][0] = place_of(source);
  stack_sizes_ = {1, 0};
}

template <bool stop_at_goal>
Progress Detours::run(std::int64_t blocks, int last_layer) {
  Block* const state = state_.data();
  const Word* const floor = terrain_->floor_blocks.data();
  const int pitch = pitch_;
  const std::uint32_t goal_column = place_of(goal_) % one_row;
  const std::uint32_t goal_row = place_of(goal_) / one_row;
  const Block& goal_block = state[terrain_->blocks.word(goal_)];
  const Word goal_bit = Blocks::bit(goal_);
  const Word left_of_goal = left_column * ((1U << (goal_.x % 8)) - 1);
  const Word right_of_goal = left_column * (0xfe << (goal_.x % 8) & 0xff);
  const Word above_goal = (Word{1} << (goal_.y % 8 * 8)) - 1;
  const Word below_goal = ~Word{0xff} << (goal_.y % 8 * 8);
  const std::array<Word, 3> rightward{~right_column, left_of_goal, 0};
  const std::array<Word, 3> leftward{0, right_of_goal, ~left_column};
  const std::array<Word, 3> downward{all, above_goal, 0};
  const std::array<Word, 3> upward{0, below_goal, all};
  int* const touched = touched_.data();
  int touched_count = touched_count_;

  for (;; ++layer_) {
    const int now = layer_ & 1;
    const int later = now ^ 1;
    std::uint32_t* const stack = stacks_[now].data();
    std::uint32_t* const next = stacks_[later].data();
    std::ptrdiff_t size = stack_sizes_[now];
    std::ptrdiff_t next_size = stack_sizes_[later];
    const Word odd = now != 0 ? all : 0;
    bool arrived = false;
    while (size > 0 && !arrived) {
      const std::uint32_t place = stack[--size];
      const std::uint32_t column = place % one_row;
      const std::uint32_t row = place / one_row;
      const std::ptrdiff_t at = row * pitch + column;
      Block& block = state[at];
      const Word open = floor[at] & ~block.seen;
      Word cells = block.seeds[now] & open;
      block.seeds[now] = 0;
      --blocks;
      if (cells == 0) continue;
      const int across = (column >= goal_column) + (column > goal_column);
      const int down = (row >= goal_row) + (row > goal_row);
      for (Word before = 0; before != cells;) {
        before = cells;
        cells |= open & ((cells & rightward[across]) << 1 | (cells & leftward[across]) >> 1 |
                         (cells & downward[down]) << 8 | (cells & upward[down]) >> 8);
      }
      touched[touched_count] = static_cast<int>(at);
      touched_count += block.seen == 0;
      block.seen |= cells;
      block.odd |= cells & odd;

      const auto sow_later = [&](std::ptrdiff_t there, std::uint32_t to, Word seeds) {
        Word& pending = state[there].seeds[later];
        next[next_size] = to;
        next_size += (pending == 0) & (seeds != 0);
        pending |= seeds;
      };
      const auto sow_now = [&](std::ptrdiff_t there, std::uint32_t to, Word seeds) {
        Word& pending = state[there].seeds[now];
        stack[size] = to;
        size += (pending == 0) & (seeds != 0);
        pending |= seeds;
      };
      const auto sow = [&](std::ptrdiff_t there, std::uint32_t to, Word seeds, bool toward) {
        seeds &= floor[there] & ~state[there].seen;
        if (toward)
          sow_now(there, to, seeds);
        else
          sow_later(there, to, seeds);
      };
      sow_later(at, place,
                open & ~cells &
                    ((cells & ~right_column) << 1 | (cells & ~left_column) >> 1 | cells << 8 | cells >> 8));
      sow(at + 1, place + 1, (cells & right_column) >> 7, across == 0);
      sow(at - 1, place - 1, (cells & left_column) << 7, across == 2);
      sow(at + pitch, place + one_row, cells >> 56, down == 0);
      sow(at - pitch, place - one_row, cells << 56, down == 2);
      arrived = stop_at_goal && (goal_block.seen & goal_bit) != 0;
    }
    stack_sizes_[now] = static_cast<int>(size);
    stack_sizes_[later] = static_cast<int>(next_size);
    touched_count_ = touched_count;
    if (arrived) return Progress::arrived;
    if (next_size == 0) return Progress::exhausted;
    if (blocks <= 0 || layer_ >= last_layer) return Progress::running;
  }
}

Progress Detours::advance(std::int64_t blocks) { return run<true>(blocks, std::numeric_limits<int>::max()); }

void Detours::finish_layer_of(Cell cell, int steps) {
  const int layer = layer_of(cell, steps);
  if (layer > layer_ || (layer == layer_ && stack_sizes_[layer & 1] > 0))
    run<false>(std::numeric_limits<std::int64_t>::max(), layer);
}

Route Detours::route_back(Tick depart) const {
  Route route({depart, goal_});
  Cell here = goal_;
  int layer = layer_;
  Tick tick = depart;
  for (std::size_t way = 0; here != source_; way = (way + 1) % directions.size()) {
    const Tick corner = tick;
    for (;; ++tick) {
      const Cell next = here + directions[way];
      const int next_layer = distance(next, goal_) > distance(here, goal_) ? layer : layer - 1;
      if (next_layer < 0 || !is_in_layer_like(next, next_layer)) break;
      here = next;
      layer = next_layer;
    }
    if (tick > corner) route.extend({tick, here});
  }
  return route;
}

}  // namespace tickpath
