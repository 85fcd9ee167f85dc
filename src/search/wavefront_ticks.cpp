// The wavefront's vector kernel. Each awake tile pulls from the last tick's plane, where the rows above
// and below are the words before and after, and the cells past its sides are a strip away.
#include "model/isa.hpp"
#include "search/wavefront_state.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/wavefront_ticks.cpp"
#include <hwy/foreach_target.h>

#include "search/spread-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tickpath::HWY_NAMESPACE {
namespace {

using Word = Strips::Word;
using Tag = hn::CappedTag<Word, Strips::rows>;
using V = hn::Vec<Tag>;
constexpr Tag d;
constexpr int vector_rows = static_cast<int>(hn::MaxLanes(d));

HWY_INLINE V load(const Word* words) { return hn::LoadU(d, words); }
HWY_INLINE bool any(V cells) { return !hn::AllFalse(d, cells != hn::Zero(d)); }

// One bit for each row that holds a cell.
HWY_INLINE unsigned rows_of(V cells) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(d, cells != hn::Zero(d), reinterpret_cast<std::uint8_t*>(&bits));
  return static_cast<unsigned>(bits);
}

template <Stairs stairs>
class Sweep {
 public:
  // Turning stairs make a cell worth a second tick, and crossings reach two cells over a tile's edge.
  static constexpr int linger = stairs == Stairs::turning ? 2 : 1;
  static constexpr int reach = stairs == Stairs::none ? 1 : 2;

  HWY_INLINE explicit Sweep(WavefrontState& state)
      : state_(state),
        tick_(++state.elapsed),
        pitch_(state.terrain->strips.pitch()),
        before_(state.reached[(tick_ - 1) & 1].data()),
        after_(state.reached[tick_ & 1].data()),
        floor_(state.terrain->floor.data()),
        upright_(state.terrain->vertical.data()),
        level_(state.terrain->horizontal.data()),
        awake_(state.awake.data()),
        awake_until_(state.awake_until.data()),
        awake_count_(state.awake_count) {
    if ((state.depart + tick_ - 1) % 2 != 0) std::swap(upright_, level_);
  }

  // Returns whether a goal was reached.
  HWY_INLINE bool run() {
    const int working = awake_count_;
    const std::uint8_t* const flags = state_.flags.data();
    const bool labelled = state_.labelled;
    bool arrived = false;
    for (int i = 0; i < working; ++i) {
      const int tile = awake_[i];
      work_on(tile);
      if (labelled) label(tile);
      if ((flags[tile] & WavefrontState::has_goal) != 0) arrived |= gained_goal(tile);
    }
    for (int i = working; i < awake_count_; ++i) state_.touch(awake_[i]);
    int kept = 0;
    for (int i = 0; i < awake_count_; ++i) {
      const int tile = awake_[i];
      awake_[kept] = tile;
      kept += awake_until_[tile] > tick_ ? 1 : 0;
    }
    state_.awake_count = kept;
    return arrived;
  }

 private:
  HWY_INLINE V stairs_along(const Word* lying, int word) const {
    if constexpr (stairs == Stairs::none) return hn::Zero(d);
    return stairs == Stairs::open ? load(upright_ + word) | load(level_ + word) : load(lying + word);
  }

  HWY_INLINE V next_rows(int word) const {
    const Word* const at = before_ + word;
    const V here = load(at);
    const V west = load(at - pitch_);
    const V east = load(at + pitch_);
    // In the strips on either side, only the column that touches this one matters.
    const V from_west = footholds(west, hn::ShiftLeft<1>(west), stairs_along(level_, word - pitch_));
    const V from_east = footholds(east, hn::ShiftRight<1>(east), stairs_along(level_, word + pitch_));
    const V beside =
        hn::ShiftLeft<1>(here) | hn::ShiftRight<31>(west) | hn::ShiftRight<1>(here) | hn::ShiftLeft<31>(east);
    const V in_row = footholds(here, beside, stairs_along(level_, word));
    return spread(load(floor_ + word), here, hn::ShiftLeft<1>(in_row) | hn::ShiftRight<31>(from_west),
                  hn::ShiftRight<1>(in_row) | hn::ShiftLeft<31>(from_east),
                  footholds(load(at - 1), load(at - 2), stairs_along(upright_, word - 1)),
                  footholds(load(at + 1), load(at + 2), stairs_along(upright_, word + 1)));
  }

  HWY_INLINE void work_on(int tile) {
    V columns = hn::Zero(d);
    unsigned rows = 0;
    for (int row = 0; row < Strips::rows; row += vector_rows) {
      const int word = tile * Strips::rows + row;
      const V after = next_rows(word);
      const V fresh = after ^ load(before_ + word);
      hn::Store(after, d, after_ + word);
      columns = columns | fresh;
      rows |= rows_of(fresh) << row;
    }
    constexpr Word edge = (1U << reach) - 1;
    const int strip = pitch_ / Strips::rows;
    awake_until_[tile] = std::max(awake_until_[tile], rows != 0 ? tick_ + linger : 0);
    wake(tile - 1, (rows & edge) != 0);
    wake(tile + 1, rows >> (Strips::rows - reach) != 0);
    wake(tile - strip, any(columns & hn::Set(d, edge)));
    wake(tile + strip, any(columns & hn::Set(d, edge << (Strips::columns - reach))));
  }

  // Without branches, since these are as good as random.
  HWY_INLINE void wake(int tile, bool needed) {
    const int until = awake_until_[tile];
    const int wanted = static_cast<int>(needed) * (tick_ + linger);
    awake_until_[tile] = std::max(until, wanted);
    awake_[awake_count_] = tile;
    awake_count_ += static_cast<int>(needed) & static_cast<int>(until < tick_);
  }

  HWY_INLINE V fresh(int word) const { return load(after_ + word) ^ load(before_ + word); }

  HWY_INLINE void label(int tile) const {
    for (int word = tile * Strips::rows; word < (tile + 1) * Strips::rows; word += vector_rows) {
      for (int bit = 0; bit < WavefrontState::label_bits; ++bit) {
        Word* const labels = &state_.labels[bit][word];
        if ((tick_ >> bit & 1) != 0) hn::Store(load(labels) | fresh(word), d, labels);
      }
    }
  }

  HWY_INLINE bool gained_goal(int tile) const {
    V goals = hn::Zero(d);
    for (int word = tile * Strips::rows; word < (tile + 1) * Strips::rows; word += vector_rows) {
      goals = goals | (fresh(word) & load(&state_.goals[word]));
    }
    return any(goals);
  }

  WavefrontState& state_;
  const int tick_;
  const int pitch_;
  const Word* const before_;
  Word* const after_;
  const Word* const floor_;
  const Word* upright_;
  const Word* level_;
  int* const awake_;
  int* const awake_until_;
  int awake_count_;
};

template <Stairs stairs>
Progress run_sweeps(WavefrontState& state, std::int64_t tiles) {
  do {
    tiles -= state.awake_count;
    if (Sweep<stairs>(state).run()) return Progress::arrived;
    if (state.awake_count == 0) return Progress::exhausted;
  } while (tiles > 0);
  return Progress::running;
}

}  // namespace

Progress run_ticks_for(WavefrontState& state, std::int64_t tiles) {
  if (state.stairs == Stairs::none) return run_sweeps<Stairs::none>(state, tiles);
  return state.stairs == Stairs::open ? run_sweeps<Stairs::open>(state, tiles)
                                      : run_sweeps<Stairs::turning>(state, tiles);
}

}  // namespace tickpath::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
tickpath::Progress tickpath::run_ticks(WavefrontState& state, std::int64_t tiles) {
  return TICKPATH_KERNEL(run_ticks_for)(state, tiles);
}
#endif
