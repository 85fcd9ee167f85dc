#include "render/svg_board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "render/scene.hpp"

namespace tickpath {
namespace {

using Pose = Keyframes::Pose;

constexpr double least_numbered_cell = 26;
constexpr Tick most_numbered_ticks = 150;
constexpr std::int64_t most_waves = 80;

// Each is centred on its cell. web/viewer/figures.js draws the same shapes.
constexpr std::string_view stair_shape =
    R"(<rect class="fill-stair" x="-.23" y="-.5" width=".46" height="1" rx=".07"/>)"
    R"(<path class="stroke-tread" stroke-width=".045" d="M-.15-.32h.3m-.3.16h.3m-.3.16h.3m-.3.16h.3m-.3.16h.3"/>)"
    R"(<path class="stroke-stair" stroke-width=".03" )"
    R"(d="M.34-.14A.37.37 0 0 1 .34.14l.07-.04m-.07.04-.03-.08M-.34.14A.37.37 0 0 1-.34-.14l-.07.04m.07-.04.03.08"/>)";
constexpr std::string_view turntable_shape = R"(<circle class="fill-turntable" r=".46"/>)";
constexpr std::string_view doorway_shape =
    R"(<rect class="stroke-door" x="-.41" y="-.41" width=".82" height=".82" rx=".08" stroke-width=".06"/>)";
constexpr std::string_view patrol_shape =
    R"(<path class="fill-patrol" d="M0-.42.42 0 0 .42-.42 0z"/><circle class="fill-floor" r=".09"/>)";
constexpr std::string_view door_shape =
    R"(<rect class="fill-door" x="-.41" y="-.41" width=".82" height=".82" rx=".08"/>)"
    R"(<path class="stroke-floor" stroke-width=".05" d="M-.2-.28v.56M0-.28v.56M.2-.28v.56"/>)";

std::string animate(Keyframes* keyframes, const std::function<Pose(Tick)>& pose_at) {
  return keyframes == nullptr ? "" : keyframes->animate(pose_at);
}

std::string at(Cell cell, std::string_view shapes) {
  return fmt::format("<g transform=\"translate({})\">{}</g>\n", to_string(cell), shapes);
}

// Cells, added row by row, as the outline of their horizontal runs. Where cells are much smaller than a
// pixel, one stands for a square of them.
class Patch {
 public:
  explicit Patch(double cell_pixels) : stride_(static_cast<int>(std::ceil(0.7 / cell_pixels))) {}

  void add(Cell cell) {
    if (cell.x % stride_ != 0 || cell.y % stride_ != 0) return;
    if (length_ > 0 && cell != first_ + Cell{length_, 0}) close();
    if (length_ == 0) first_ = cell;
    length_ += stride_;
  }

  std::string path(std::string_view colour, std::string_view attributes = "") {
    close();
    if (runs_.empty()) return "";
    return fmt::format("<path class=\"fill-{}\"{} d=\"M-.5-.5{}\"/>\n", colour, attributes, runs_);
  }

 private:
  void close() {
    if (length_ == 0) return;
    runs_ += fmt::format("m{0} {1}h{2}v{3}h-{2}z", first_.x - pen_.x, first_.y - pen_.y, length_, stride_);
    pen_ = first_;
    length_ = 0;
  }

  int stride_;
  std::string runs_;
  Cell pen_;
  Cell first_;
  int length_ = 0;
};

class Board {
 public:
  Board(const Scene& scene, const Reel& reel, double cell_pixels, Motion motion)
      : scene_(scene), reel_(reel), pixels_(cell_pixels), motion_(motion) {}

  std::string draw() const {
    const World& world = scene_.world;
    const std::string whole =
        fmt::format(R"(x="-.5" y="-.5" width="{}" height="{}")", world.width(), world.height());
    std::string svg = fmt::format("<rect class=\"fill-floor\" {}/>\n", whole) + reached();
    if (pixels_ >= least_detailed_cell) {
      std::string lines;
      for (int x = 1; x < world.width(); ++x) lines += fmt::format("M{}.5-.5v{}", x - 1, world.height());
      for (int y = 1; y < world.height(); ++y) lines += fmt::format("M-.5 {}.5h{}", y - 1, world.width());
      svg += fmt::format("<path class=\"stroke-grid\" stroke-width=\"{}\" d=\"{}\"/>\n",
                         decimal(1 / pixels_, 3), lines);
    }
    svg += fixtures();
    if (scene_.outcome) svg += trail() + tick_numbers();
    svg += ends();
    for (const Patrol& each : world.patrols()) svg += patrol(each);
    return scene_.outcome ? svg + traveller() : svg;
  }

 private:
  Tick depart() const { return scene_.query.depart; }
  // Markers stay large enough to see on a map of tiny cells.
  std::string marker(std::string_view shapes, double least_pixels = 20) const {
    if (pixels_ >= least_pixels) return std::string(shapes);
    return fmt::format("<g transform=\"scale({})\">{}</g>", decimal(least_pixels / pixels_), shapes);
  }

  // All of it faintly, for the still, and in waves over that.
  std::string reached() const {
    if (!scene_.reached) return "";
    Patch all(pixels_);
    std::map<std::int64_t, Patch> waves;
    const std::int64_t frames_per_wave = 1 + reel_.frames() / most_waves;
    for_each_arrival(*scene_.reached, [&](Cell cell, Tick tick) {
      all.add(cell);
      if (motion_.route == nullptr) return;
      waves.try_emplace(reel_.frame(tick) / frames_per_wave * frames_per_wave, pixels_)
          .first->second.add(cell);
    });
    std::string svg = all.path("reached");
    for (auto& [frame, wave] : waves) {
      const Tick first = reel_.tick(frame);
      const auto pose = [&](Tick tick) { return Pose{tick < first ? "opacity:0" : "opacity:1", moving}; };
      svg += wave.path("frontier", R"( shape-rendering="crispEdges")" + animate(motion_.route, pose));
    }
    return svg;
  }

  std::string fixtures() const {
    Patch walls(pixels_);
    Patch stairs(pixels_);
    Patch doors(pixels_);
    std::string figures;
    for (int y = 0; y < scene_.world.height(); ++y) {
      for (int x = 0; x < scene_.world.width(); ++x) {
        const Schedule& schedule = scene_.world.schedule({x, y});
        const Fixture kind = fixture(schedule);
        if (kind == Fixture::floor) continue;
        if (kind == Fixture::wall) {
          walls.add({x, y});
        } else if (!motion_.has_figures) {
          (kind == Fixture::door ? doors : stairs).add({x, y});
        } else {
          figures += at({x, y}, kind == Fixture::door ? door(schedule) : stair(schedule));
        }
      }
    }
    return walls.path("wall") + stairs.path("stair") + doors.path("door") + figures;
  }

  std::string stair(const Schedule& schedule) const {
    const Symbol first = schedule.at(depart());
    const int first_angle = first == Symbol::horizontal_stair ? 90 : 0;
    int angle = first_angle;
    const std::string turning = animate(motion_.scenery, [&](Tick tick) {
      const Symbol symbol = schedule.at(tick);
      if (is_stair(symbol) && (symbol == Symbol::horizontal_stair) != (angle % 180 == 90)) angle += 90;
      return Pose{fmt::format("transform:rotate({}deg)", angle), settling};
    });
    std::string svg = fmt::format(R"svg({}<g transform="rotate({})"{}>{}</g>)svg", turntable_shape,
                                  first_angle, turning, stair_shape);
    if (!schedule.shows(Symbol::wall)) return svg;
    return svg + while_shut(schedule, R"(<rect class="fill-wall" x="-.5" y="-.5" width="1" height="1"/>)");
  }

  std::string door(const Schedule& schedule) const {
    return std::string(doorway_shape) + while_shut(schedule, door_shape);
  }

  std::string while_shut(const Schedule& schedule, std::string_view shapes) const {
    const auto pose = [&](Tick tick) {
      return schedule.at(tick) == Symbol::wall
                 ? Pose{"opacity:1;transform:none", settling}
                 : Pose{"opacity:0;transform:translateY(-.41px)scaleY(0)", opening};
    };
    return fmt::format("<g{}{}>{}</g>", schedule.at(depart()) == Symbol::wall ? "" : R"( opacity="0")",
                       animate(motion_.scenery, pose), shapes);
  }

  std::string patrol(const Patrol& patrol) const {
    const std::optional<Cell> first = patrol.at(depart());
    Cell cell = first.value_or(patrol.walk().start());
    const std::string place = to_string(cell);
    const std::string walking = animate(motion_.scenery, [&](Tick tick) {
      const std::optional<Cell> now = patrol.at(tick);
      cell = now.value_or(cell);
      return Pose{fmt::format("transform:translate({}px,{}px);opacity:{}", cell.x, cell.y, now ? 1 : 0),
                  moving};
    });
    return fmt::format("<g transform=\"translate({})\"{}{}>{}</g>\n", place, first ? "" : R"( opacity="0")",
                       walking, marker(patrol_shape, 7));
  }

  std::string trail() const {
    const Route& route = *scene_.outcome;
    std::string points;
    std::int64_t length = 0;
    Cell last = route.start();
    for (const auto& [tick, cell] : route.corners()) {
      points += (points.empty() ? 'M' : ' ') + to_string(cell);
      length += distance(std::exchange(last, cell), cell);
    }
    const std::string line = fmt::format(R"(class="stroke-route" stroke-width="{}" d="{}")",
                                         decimal(std::max(0.13, 2.5 / pixels_)), points);
    last = route.start();
    std::int64_t ahead = length;
    const std::string growing = animate(motion_.route, [&](Tick tick) {
      ahead -= distance(last, route.at(tick));
      last = route.at(tick);
      return Pose{fmt::format("stroke-dashoffset:{}px", ahead), moving};
    });
    if (growing.empty()) return "<path " + line + "/>\n";
    return fmt::format("<path {0} opacity=\".4\"/>\n<path {0} stroke-dasharray=\"{1}\"{2}/>\n", line, length,
                       growing);
  }

  // The ticks spent on each cell, at the first stay there: they tell the story in a still.
  std::string tick_numbers() const {
    const Route& route = *scene_.outcome;
    if (pixels_ < least_numbered_cell || reel_.frames() > most_numbered_ticks) return "";
    std::vector<Cell> taken{route.start(), route.end()};
    std::string svg;
    for (std::int64_t frame = 0; frame < reel_.frames(); ++frame) {
      const Tick first = reel_.tick(frame);
      const Cell cell = route.at(first);
      if (std::find(taken.begin(), taken.end(), cell) != taken.end()) continue;
      taken.push_back(cell);
      while (route.at(reel_.tick(frame + 1)) == cell) ++frame;
      const Tick last = reel_.tick(frame);
      const std::string label = last == first ? std::to_string(first) : fmt::format("{}-{}", first, last);
      if (label.size() > 5) continue;
      const double half = 0.11 + 0.07 * static_cast<double>(label.size());
      // A wide one would stick out from under the traveller.
      const std::string hiding = animate(label.size() > 2 ? motion_.route : nullptr, [&](Tick tick) {
        return Pose{route.at(tick) == cell ? "opacity:0" : "opacity:1", moving};
      });
      svg +=
          at(cell,
             marker(fmt::format(R"(<g{}><rect class="fill-floor stroke-route" stroke-width=".035" x="-{}" )"
                                R"(y="-.18" width="{}" height=".36" rx=".18"/>{}</g>)",
                                hiding, decimal(half), decimal(2 * half), text(label, "ink", 23)),
                    40));
    }
    return svg;
  }

  // Browsers set tiny fonts badly, so text is set large and scaled down.
  static std::string text(std::string_view words, std::string_view colour, int hundredths) {
    return fmt::format(
        R"svg(<text class="fill-{} mark" transform="scale(.01)" font-size="{}" y="{}">{}</text>)svg", colour,
        hundredths, hundredths * 36 / 100, words);
  }

  std::string ends() const {
    const std::string start = marker(
        R"(<circle class="fill-floor stroke-route" stroke-width=".06" r=".33"/>)" + text("S", "route", 38));
    const std::string target =
        marker(R"(<rect class="fill-target" x="-.36" y="-.36" width=".72" height=".72" rx=".18"/>)" +
               text("T", "floor", 42));
    return on_each(scene_.query.from, start, "route") + on_each(scene_.query.to, target, "target");
  }

  std::string on_each(const std::vector<Cell>& cells, std::string_view shapes,
                      std::string_view colour) const {
    Patch crowd(pixels_);
    std::string svg;
    for (const Cell cell : cells) {
      if (std::ssize(cells) > most_figures) {
        crowd.add(cell);
      } else {
        svg += at(cell, shapes);
      }
    }
    return svg + crowd.path(colour);
  }

  // Only in the animation: a still has the whole route, and the traveller would hide the start.
  std::string traveller() const {
    const Route& route = *scene_.outcome;
    const std::string walking = animate(motion_.route, [&](Tick tick) {
      const Cell cell = route.at(tick);
      return Pose{fmt::format("transform:translate({}px,{}px);opacity:{}", cell.x, cell.y,
                              tick <= route.arrival() ? 1 : 0),
                  moving};
    });
    if (walking.empty()) return "";
    const std::string waiting = animate(motion_.route, [&](Tick tick) {
      return Pose{is_waiting(route, tick) ? "opacity:1" : "opacity:0", settling};
    });
    const std::string pause =
        waiting.empty()
            ? ""
            : fmt::format(R"(<path class="stroke-floor" stroke-width=".07" d="M-.08-.1v.2M.08-.1v.2"{}/>)",
                          waiting);
    return fmt::format(
        "<g opacity=\"0\"{}>{}</g>\n", walking,
        marker(R"(<circle class="fill-route stroke-floor" stroke-width=".06" r=".3"/>)" + pause));
  }

  const Scene& scene_;
  const Reel& reel_;
  double pixels_;
  Motion motion_;
};

}  // namespace

std::string svg_key(const Scene& scene, const Census& census) {
  std::string svg;
  int x = 0;
  const auto add = [&](bool is_there, std::string_view shapes, std::string_view name) {
    if (!is_there) return;
    svg += fmt::format("<g transform=\"translate({},-5) scale(18)\">{}</g><text x=\"{}\">{}</text>\n", x + 9,
                       shapes, x + 23, name);
    x += 36 + letter_width * static_cast<int>(name.size());
  };
  add(census.stairs > 0, stair_shape, "turning stair");
  add(census.doors > 0, door_shape, "door");
  add(!scene.world.patrols().empty(), patrol_shape, "patrol");
  add(scene.reached.has_value(), R"(<rect class="fill-frontier" x="-.4" y="-.4" width=".8" height=".8"/>)",
      "reached");
  return svg;
}

std::string svg_board(const Scene& scene, const Reel& reel, double cell_pixels, Motion motion) {
  return Board(scene, reel, cell_pixels, motion).draw();
}

}  // namespace tickpath
