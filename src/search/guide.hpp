// A lower bound for a timed search: the ticks to a target with every door open and no patrols.
#pragma once

#include "search/detours.hpp"
#include "search/wavefront.hpp"

namespace tickpath {

struct Start {
  Cell cell;
  int bound;  // the guide's
};

// Reads a search that began at the targets, and lets it run on as far as it is asked about.
// With no search, every bound is 0.
class Guide {
 public:
  Guide() = default;
  explicit Guide(Detours& detours) : detours_(&detours) {}
  explicit Guide(Wavefront& wavefront) : wavefront_(&wavefront) {}

  // Comes before the questions about a cell's neighbours.
  void look_around(Cell cell, int bound) {
    if (detours_ != nullptr) detours_->finish_layer_of(cell, bound);
    while (wavefront_ != nullptr && wavefront_->elapsed() < bound) wavefront_->advance(1);
  }

  int bound(Cell cell, Cell neighbour, int neighbour_bound) const {
    if (detours_ != nullptr) return detours_->steps_to(cell, neighbour, neighbour_bound);
    if (wavefront_ == nullptr) return 0;
    return wavefront_->reached(cell) ? wavefront_->ticks_to(cell, neighbour_bound) : neighbour_bound + 1;
  }

 private:
  Detours* detours_ = nullptr;
  Wavefront* wavefront_ = nullptr;
};

}  // namespace tickpath
