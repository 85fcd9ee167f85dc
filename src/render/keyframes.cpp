#include "render/keyframes.hpp"

#include <fmt/core.h>

#include <utility>

namespace tickpath {

std::string decimal(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string Keyframes::animate(const std::function<Pose(Tick)>& pose_at) {
  std::string held = pose_at(reel_.tick(0)).css;
  std::string stops = "0%";  // those that show the held pose
  std::string body;
  const auto percent = [&](std::int64_t frame, double part) {
    return decimal((static_cast<double>(frame) + part) * reel_.seconds_per_frame() / seconds() * 100, 4) +
           '%';
  };
  for (std::int64_t frame = 0; frame + 1 < reel_.frames(); ++frame) {
    Pose next = pose_at(reel_.tick(frame + 1));
    if (next.css == held) continue;
    // At speed, stopping between steps would only flicker.
    if (reel_.seconds_per_frame() < 0.3 && next.beat.end == moving.end) next.beat.end = 1;
    if (reel_.tick(frame + 1) != reel_.tick(frame) + 1) next.beat = jumping;
    if (const std::string leaves = percent(frame, next.beat.begin); leaves != stops) stops += ',' + leaves;
    body += fmt::format("{}{{{}}}", stops, held);
    held = std::move(next.css);
    stops = percent(frame, next.beat.end);
  }
  if (body.empty()) return "";
  body += fmt::format("{},to{{{}}}", stops, held);
  return fmt::format(R"( style="animation-name:a{}")",
                     numbers_.try_emplace(body, numbers_.size()).first->second);
}

std::string Keyframes::css() const {
  if (numbers_.empty()) return "";
  std::string text = fmt::format(
      "[style]{{animation:{}s linear infinite}}\n"
      "@media (prefers-reduced-motion:reduce){{[style]{{animation:none!important}}}}\n",
      decimal(seconds()));
  for (const auto& [body, number] : numbers_) text += fmt::format("@keyframes a{}{{{}}}\n", number, body);
  return text;
}

}  // namespace tickpath
