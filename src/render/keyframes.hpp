// CSS animations that follow a reel, for the picture.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "render/reel.hpp"

namespace tickpath {

// The part of a tick in which a change plays out, from 0 to 1.
struct Beat {
  double begin;
  double end;
};

// Doors open before anyone steps in; stairs turn and doors shut once everyone has moved.
inline constexpr Beat opening{0, 0.3};
inline constexpr Beat moving{0, 0.7};
inline constexpr Beat settling{0.7, 1};
inline constexpr Beat jumping{0.99, 1};

class Keyframes {
 public:
  struct Pose {
    std::string css;
    Beat beat;  // of the change that leads to it
  };

  explicit Keyframes(const Reel& reel) : reel_(reel) {}

  // Asks for the pose at each frame's tick, in order. Returns the attribute that plays them, which is
  // empty if nothing changes. Equal animations are written once.
  std::string animate(const std::function<Pose(Tick)>& pose_at);

  std::string css() const;

 private:
  // The last frame stays for a while before the picture starts again.
  double seconds() const { return static_cast<double>(reel_.frames()) * reel_.seconds_per_frame() + 1.5; }

  const Reel& reel_;
  std::map<std::string, std::size_t> numbers_;
};

// With at most this many decimals, and no needless ones.
std::string decimal(double value, int decimals = 2);

}  // namespace tickpath
