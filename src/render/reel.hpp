// The ticks that are worth showing, as numbered frames.
#pragma once

#include <cstdint>
#include <vector>

#include "tickpath/render.hpp"

namespace tickpath {

// Runs from the departure to the arrival or, with no route, until the last cell is reached. A long
// stretch in which the traveller waits and no cell is reached keeps only its two ends.
class Reel {
 public:
  // From this frame up to the next shot's, each frame is one tick later than the one before.
  struct Shot {
    std::int64_t frame;
    Tick tick;
  };

  explicit Reel(const Scene& scene);

  const std::vector<Shot>& shots() const { return shots_; }
  std::int64_t frames() const { return frames_; }
  Tick tick(std::int64_t frame) const;
  Tick last_tick() const { return tick(frames_ - 1); }
  // The last frame that is not later than the tick.
  std::int64_t frame(Tick tick) const;
  double seconds_per_frame() const;

 private:
  std::vector<Shot> shots_;
  std::int64_t frames_ = 0;
};

}  // namespace tickpath
