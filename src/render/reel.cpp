#include "render/reel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/scene.hpp"

namespace tickpath {
namespace {

constexpr Tick longest_lull = 40;
constexpr Tick kept_of_lull = 4;  // at each end

// First and last ticks, in order of the first.
std::vector<std::pair<Tick, Tick>> busy_spans(const Scene& scene) {
  std::vector<std::pair<Tick, Tick>> spans;
  Tick end = max_tick;
  if (scene.outcome) {
    const std::vector<Step>& corners = scene.outcome->corners();
    for (std::size_t i = 1; i < corners.size(); ++i) {
      const bool waits = corners[i - 1].cell == corners[i].cell;
      spans.emplace_back(corners[waits ? i : i - 1].tick, corners[i].tick);
    }
    if (scene.outcome.status() == Status::found) end = scene.outcome->arrival();
  }
  if (scene.reached) {
    // Many cells share a tick, and this keeps most of the repeats out of the sort.
    std::vector<Tick> recent(4096, -1);
    for_each_arrival(*scene.reached, [&](Cell /*cell*/, Tick tick) {
      if (tick <= end && std::exchange(recent[tick % 4096], tick) != tick) spans.emplace_back(tick, tick);
    });
    std::sort(spans.begin(), spans.end());
  }
  return spans;
}

}  // namespace

Reel::Reel(const Scene& scene) : shots_{{0, scene.query.depart}} {
  Tick now = scene.query.depart;
  const auto frame_at = [&](Tick tick) { return shots_.back().frame + tick - shots_.back().tick; };
  for (const auto& [first, last] : busy_spans(scene)) {
    if (first - now > longest_lull) shots_.push_back({frame_at(now + kept_of_lull), first - kept_of_lull});
    now = std::max(now, last);
  }
  frames_ = frame_at(now) + 1;
}

Tick Reel::tick(std::int64_t frame) const {
  const Shot shot = std::partition_point(shots_.begin() + 1, shots_.end(),
                                         [&](Shot each) { return each.frame <= frame; })[-1];
  return shot.tick + frame - shot.frame;
}

std::int64_t Reel::frame(Tick tick) const {
  const auto next =
      std::partition_point(shots_.begin() + 1, shots_.end(), [&](Shot each) { return each.tick <= tick; });
  return std::min(next[-1].frame + tick - next[-1].tick, (next == shots_.end() ? frames_ : next->frame) - 1);
}

double Reel::seconds_per_frame() const {
  // Ten frames take 8 seconds, a hundred take 25, and no reel takes more than 30.
  const auto count = static_cast<double>(frames_);
  return std::min({0.8, 2.5 / std::sqrt(count), 30 / count});
}

}  // namespace tickpath
