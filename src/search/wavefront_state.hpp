// What the wavefront's vector kernel works on.
#pragma once

#include <array>
#include <vector>

#include "model/terrain.hpp"
#include "search/moves.hpp"

namespace tickpath {

enum class Stairs {
  none,
  turning,
  open,  // always along the move, which makes distances the same both ways
};

struct WavefrontState {
  // Cells one move apart are reached at most two ticks apart, so three bits of the tick tell them apart.
  static constexpr int label_bits = 3;
  enum Flag : std::uint8_t { touched = 1, has_goal = 2 };

  void touch(int tile) {
    if ((flags[tile] & touched) == 0) touched_tiles.push_back(tile);
    flags[tile] |= touched;
  }

  const Terrain* terrain = nullptr;
  Stairs stairs = Stairs::none;
  bool labelled = false;
  Tick depart = 0;
  int elapsed = 0;

  std::array<Plane, 2> reached;  // after an even and an odd number of ticks
  std::array<Plane, label_bits> labels;
  Plane goals;

  ZeroedArray<int> awake;  // the tiles that the next tick may change
  int awake_count = 0;
  ZeroedArray<int> awake_until;  // by tile: the last tick since the departure that may change it
  ZeroedArray<std::uint8_t> flags;
  std::vector<int> touched_tiles;
};

// Runs whole ticks, at least one, until a goal is reached or about `tiles` tiles have been worked on.
Progress run_ticks(WavefrontState& state, std::int64_t tiles);

}  // namespace tickpath
