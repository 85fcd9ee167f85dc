// Hadlock's form of A*, for maps without stairs, on blocks of 8×8 cells.
//
// A route is as long as its ends are apart, plus two for each step that it takes away from the goal.
// Layer k holds the cells that need k such steps. Within a layer the order does not matter, so a block
// floods toward the goal all at once, and its steps away seed the next layer.
#pragma once

#include <array>
#include <vector>

#include "model/terrain.hpp"
#include "search/moves.hpp"
#include "tickpath/route.hpp"

namespace tickpath {

class Detours {
 public:
  // Both ends must be floor.
  void begin(const Terrain& terrain, Cell source, Cell goal, bool may_give_up);
  // Works on about this many blocks, or until the goal is reached.
  Progress advance(std::int64_t blocks);
  // Goes on until every cell as far from the source, by way of the goal's distance, as this one is reached.
  void finish_layer_of(Cell cell, int steps) {
    const int layer = layer_of(cell, steps);
    if (layer > layer_ || (layer == layer_ && stack_sizes_[layer & 1] > 0)) finish_layers_to(layer);
  }

  // The steps between the ends, once the goal is reached.
  int length() const { return gap_ + 2 * layer_; }
  // The steps from the source to a floor cell, given those to its neighbour, whose layer is finished.
  int steps_to(Cell cell, Cell neighbour, int steps_to_neighbour) const {
    const int layer = layer_of(neighbour, steps_to_neighbour);
    const bool toward = distance(cell, goal_) < distance(neighbour, goal_);
    // A step toward the goal stays in the layer or enters the one before; a step away, the one after.
    const bool same_layer = is_in_layer_like(cell, layer);
    return steps_to_neighbour + (same_layer == toward ? 1 : -1);
  }
  // From the goal back to the source, once the goal is reached.
  Route route_back(Tick depart) const;

 private:
  struct Block {
    Blocks::Word seen;
    Blocks::Word odd;                   // the seen cells whose layer is odd
    std::array<Blocks::Word, 2> seeds;  // for the even and the odd layer
  };

  int layer_of(Cell cell, int steps) const { return (steps + distance(cell, goal_) - gap_) / 2; }
  // Whether the cell is seen, in a layer as odd or even as this one.
  bool is_in_layer_like(Cell cell, int layer) const {
    const Block& block = state_[terrain_->blocks.word(cell)];
    return (block.seen >> Blocks::index(cell) & ~((block.odd >> Blocks::index(cell)) ^ layer) & 1) != 0;
  }
  template <bool stop_at_goal>
  int work_on_layer();
  void finish_layers_to(int layer);

  const Terrain* terrain_ = nullptr;
  Cell source_;
  Cell goal_;
  int gap_ = 0;  // between the ends
  int layer_ = 0;
  int last_layer_ = 0;
  // By direction and by a block's side of the goal: the cells whose step stays in it and leads toward the
  // goal.
  std::array<std::array<Blocks::Word, 3>, 4> toward_{};
  ZeroedArray<Block> state_;
  std::array<ZeroedArray<std::uint32_t>, 2> stacks_;  // of blocks with seeds, as row << 16 | column
  std::array<int, 2> stack_sizes_{};
  ZeroedArray<int> touched_;
  int touched_count_ = 0;
  int pitch_ = 0;
};

}  // namespace tickpath
