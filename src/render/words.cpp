#include "tickpath/words.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "model/ends.hpp"
#include "render/heading.hpp"
#include "tickpath/replay.hpp"

namespace tickpath {
namespace {

constexpr Tick longest_listed_run = 20;
constexpr Cell screen{100, 60};

// What the traveller does to get from one step to the other, at a steady pace.
std::string action(const World& world, const Route& route, Step from, Step to, Cell each) {
  if (each == Cell{}) return "wait at " + to_string(to.cell) + ": " + reason_for_wait(world, route, to.tick);
  const std::string way = heading(each).name + (" to " + to_string(to.cell));
  if (const Tick ticks = to.tick - from.tick; ticks > 1) {
    return (crosses(each) ? "cross " + std::to_string(ticks) + " stairs, "
                          : "walk " + std::to_string(ticks) + " cells ") +
           way;
  }
  if (!crosses(each)) return "step " + way;
  return "cross the stair at " + to_string(from.cell + Cell{each.x / 2, each.y / 2}) + ", " + way;
}

std::string tick_label(Tick first, Tick last) {
  return first == last ? "tick " + std::to_string(first)
                       : "ticks " + std::to_string(first) + '-' + std::to_string(last);
}

// Calls visit(from, to, pace) for each line after the first.
template <class Visitor>
void for_each_line(const Route& route, const Visitor& visit) {
  for (std::size_t i = 1; i < route.corners().size(); ++i) {
    Step from = route.corners()[i - 1];
    const Step to = route.corners()[i];
    const Cell each = pace(from, to);
    const bool one_line = each == Cell{} || to.tick - from.tick > longest_listed_run;
    while (from.tick < to.tick) {
      const Step next = one_line ? to : Step{from.tick + 1, from.cell + each};
      visit(from, next, each);
      from = next;
    }
  }
}

// The part of the map that is drawn, with `scale` cells to the side of a character.
class Sketch {
 public:
  Sketch(const World& world, const Route& route) : last_{world.width() - 1, world.height() - 1} {
    if (world.width() > screen.x || world.height() > screen.y) crop(route);
    const Cell span = last_ - first_;
    scale_ = 1 + std::max(span.x / screen.x, span.y / screen.y);
    for (int y = first_.y; y <= last_.y; y += scale_) {
      std::string& row = rows_.emplace_back();
      for (int x = first_.x; x <= last_.x; x += scale_) row += ground(world, {x, y}, route.departure());
    }
  }

  bool is_scaled() const { return scale_ > 1; }

  char* at(Cell cell) {
    if (cell.x < first_.x || cell.x > last_.x || cell.y < first_.y || cell.y > last_.y) return &outside_;
    return &rows_[(cell.y - first_.y) / scale_][(cell.x - first_.x) / scale_];
  }

  std::string text(const World& world) const {
    std::string picture;
    for (const std::string& row : rows_) picture += row + '\n';
    std::string key;
    const auto explain = [&](std::string_view marks, const char* meaning) {
      if (picture.find_first_of(marks) == std::string::npos) return;
      key += (key.empty() ? "" : "  ") + std::string(marks) + ' ' + meaning;
    };
    explain("^v<>", "route");
    explain("o", "route");
    explain("w", "wait");
    explain("N", "nearest cell");
    explain("#", "shut door");
    explain(":", "open door");
    explain("P", "patrol");
    if (!key.empty()) picture += '(' + key + ")\n";
    if (first_ != Cell{} || last_ != Cell{world.width() - 1, world.height() - 1} || is_scaled()) {
      const std::string side = std::to_string(scale_);
      picture += "(from " + to_string(first_) + " to " + to_string(last_) +
                 (is_scaled() ? ", " + side + 'x' + side + " cells to a character" : "") + ")\n";
    }
    return picture;
  }

 private:
  void crop(const Route& route) {
    constexpr int margin = 4;
    Cell low = route.start();
    Cell high = low;
    for (const auto& [tick, cell] : route.corners()) {
      low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
      high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    }
    first_ = {std::max(0, low.x - margin), std::max(0, low.y - margin)};
    last_ = {std::min(last_.x, high.x + margin), std::min(last_.y, high.y + margin)};
  }

  char ground(const World& world, Cell corner, Tick tick) const {
    if (!is_scaled()) {
      const Schedule& schedule = world.schedule(corner);
      const bool door = schedule.shows(Symbol::floor) && schedule.shows(Symbol::wall);
      if (door) return schedule.at(tick) == Symbol::wall ? '#' : ':';
      return static_cast<char>(schedule.at(tick));
    }
    // A few samples along the diagonal decide, so that the cost does not grow with the map.
    const int samples = std::min(scale_, 7);
    int walls = 0;
    for (int i = 0; i < samples; ++i) {
      const int shift = i * scale_ / samples;
      const Cell cell{std::min(corner.x + shift, last_.x), std::min(corner.y + shift, last_.y)};
      walls += world.symbol(cell, tick) == Symbol::wall ? 1 : 0;
    }
    return 2 * walls > samples ? '*' : '.';
  }

  Cell first_{};
  Cell last_;
  int scale_ = 1;
  std::vector<std::string> rows_;
  char outside_ = 0;
};

}  // namespace

std::string route_in_words(const World& world, const Route& route) {
  std::string text = tick_label(route.departure(), route.departure());
  std::size_t width = text.size();
  for_each_line(route, [&](Step from, Step to, Cell /*each*/) {
    width = std::max(width, tick_label(from.tick + 1, to.tick).size());
  });
  text.resize(width + 2, ' ');
  text += "start at " + to_string(route.start()) + '\n';
  for_each_line(route, [&](Step from, Step to, Cell each) {
    std::string label = tick_label(from.tick + 1, to.tick);
    label.resize(width + 2, ' ');
    text += label + action(world, route, from, to, each) + '\n';
  });
  return text;
}

std::string marked_map(const World& world, const Route& route, const Query& query) {
  Sketch sketch(world, route);
  for (const Patrol& patrol : world.patrols()) {
    if (const auto cell = patrol.at(route.departure()); cell && !sketch.is_scaled()) *sketch.at(*cell) = 'P';
  }
  const std::vector<Cell>& targets = query.to.empty() ? world.targets() : query.to;
  for (const Cell target : targets) *sketch.at(target) = 'T';
  const std::vector<Step>& corners = route.corners();
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const Cell each = pace(corners[i - 1], corners[i]);
    const char arrow = sketch.is_scaled() ? 'o' : heading(each).arrow;
    Cell cell = corners[i - 1].cell;
    do {
      if (char& mark = *sketch.at(cell); mark != 'w') mark = arrow;
      cell = cell + each;
    } while (cell != corners[i].cell);
  }
  *sketch.at(route.start()) = 'S';
  const bool short_of_them =
      query.nearest && std::find(targets.begin(), targets.end(), route.end()) == targets.end();
  *sketch.at(route.end()) = short_of_them ? 'N' : 'T';
  return sketch.text(world);
}

std::string why_unreachable(const World& world, const Query& query) {
  const auto starts = starts_of(world, query);
  const auto targets = targets_of(world, query);
  if (starts.empty() || targets.empty()) return "the map is empty\n";
  const auto obstacle = [&](Cell cell) { return obstacle_at(world, cell, query.depart); };
  if (std::none_of(starts.begin(), starts.end(), [&](Cell cell) { return obstacle(cell).empty(); })) {
    return (starts.size() == 1 ? "the start is not free: " : "no start is free: ") +
           obstacle(starts.front()) + '\n';
  }
  const auto opens = [&](Cell cell) { return world.schedule(cell).shows(Symbol::floor, query.depart); };
  if (std::none_of(targets.begin(), targets.end(), opens)) {
    return (targets.size() == 1 ? "the target is never free: " : "no target is ever free: ") +
           obstacle(targets.front()) + '\n';
  }
  return query.stay ? "there is no route to a target that stays free\n" : "there is no route\n";
}

}  // namespace tickpath
