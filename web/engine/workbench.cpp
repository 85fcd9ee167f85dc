#include "workbench.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "formats/query_reader.hpp"
#include "render/scene.hpp"
#include "tickpath/error.hpp"
#include "tickpath/formats.hpp"

namespace tickpath::playground {
namespace {

bool has(const std::vector<Cell>& cells, Cell cell) {
  return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

bool walks_over(const Patrol& patrol, Cell cell) {
  const std::vector<Step>& corners = patrol.walk().corners();
  Cell last = corners.front().cell;
  return std::any_of(corners.begin(), corners.end(), [&](const Step& corner) {
    const Cell from = std::exchange(last, corner.cell);
    return distance(from, cell) + distance(cell, last) == distance(from, last);
  });
}

// The floor cell with the highest score; of equals, the first.
template <class Score>
std::optional<Cell> best_floor(const World& world, const Score& score) {
  std::optional<Cell> best;
  for (int y = 0; y < world.height(); ++y) {
    for (int x = 0; x < world.width(); ++x) {
      if (world.symbol({x, y}) == Symbol::floor && (!best || score(Cell{x, y}) > score(*best))) best = {x, y};
    }
  }
  return best;
}

}  // namespace

bool Workbench::load(std::string_view text, std::int64_t case_number) {
  world_ = parse_world(text, "", case_number);
  check_drawable(world_);
  if (!world_.starts().empty() && !world_.targets().empty()) return false;
  if (world_.starts().empty()) {
    const Cell middle{world_.width() / 2, world_.height() / 2};
    auto far = best_floor(world_, [&](Cell cell) { return -distance(cell, middle); });
    if (far) far = farthest_from(world_.targets().empty() ? *far : world_.targets().front());
    if (!far) return false;
    world_.set_starts({*far});
  }
  if (world_.targets().empty()) {
    if (const auto far = farthest_from(world_.starts().front())) world_.set_targets({*far});
  }
  return true;
}

bool Workbench::is_end(Cell cell) const { return has(world_.starts(), cell) || has(world_.targets(), cell); }

std::optional<Cell> Workbench::farthest_from(Cell cell) {
  const Field field = planner_.field({.from = {cell}}, 4 * (world_.width() + world_.height()));
  const auto far = best_floor(world_, [&](Cell each) { return is_end(each) ? -max_tick : field.at(each); });
  return far && is_end(*far) ? std::nullopt : far;
}

// In the order of a map's text, so that the route is the one that the text gives.
void Workbench::set_ends(std::vector<Cell> starts, std::vector<Cell> targets) {
  for (const Cell cell : starts) {
    if (has(targets, cell)) throw Error(to_string(cell) + " cannot be both a start and a target");
  }
  const auto reads_before = [](Cell a, Cell b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); };
  std::sort(starts.begin(), starts.end(), reads_before);
  std::sort(targets.begin(), targets.end(), reads_before);
  world_.set_starts(std::move(starts));
  world_.set_targets(std::move(targets));
}

void Workbench::paint(Cell cell, const std::string& loop) {
  const Schedule schedule({.loop = loop});
  if (is_end(cell)) return;
  const auto is_in_the_way = [&](const Patrol& patrol) { return walks_over(patrol, cell); };
  if (schedule.as_plain() == Symbol::wall &&
      std::any_of(world_.patrols().begin(), world_.patrols().end(), is_in_the_way)) {
    throw Error("a wall at " + to_string(cell) + " would be in a patrol's way");
  }
  world_.set(cell, schedule);
}

void Workbench::move_end(Cell from, Cell to) {
  if (!world_.contains(to) || is_end(to)) return;
  std::vector<Cell> starts = world_.starts();
  std::vector<Cell> targets = world_.targets();
  std::replace(starts.begin(), starts.end(), from, to);
  std::replace(targets.begin(), targets.end(), from, to);
  set_ends(std::move(starts), std::move(targets));
}

std::optional<Tick> Workbench::take_query(std::string_view text) {
  Source source = Source::of_text(text, "");
  const std::optional<QueryRow> row = QueryReader(source, world_).next();
  if (!row) throw Error("the file has no query");
  set_ends({row->from}, {row->to});
  return row->depart;
}

const Scene& Workbench::find_route(const Query& query) {
  return scene_.emplace(plan_route(world_, planner_, query));
}

const Scene& Workbench::find_field() {
  Scene& scene = scene_.value();
  scene.reached = plan_field(scene, planner_);
  return scene;
}

}  // namespace tickpath::playground
