#include "render/scene.hpp"

#include <algorithm>
#include <array>

#include "render/heading.hpp"
#include "tickpath/error.hpp"
#include "tickpath/replay.hpp"

namespace tickpath {
namespace {

// Only a terminal shows a larger world, and only a screenful of it.
constexpr Tick spread_in_huge_world = 1000;

bool is_huge(const World& world) { return std::int64_t{world.width()} * world.height() > max_drawn_cells; }

std::string count(std::int64_t number, const std::string& noun) {
  return std::to_string(number) + ' ' + noun + (number == 1 ? "" : "s");
}

std::string tally(const Route& route) {
  std::array<Tick, 3> ticks{};  // by the cells covered in one
  const std::vector<Step>& corners = route.corners();
  for (std::size_t i = 1; i < corners.size(); ++i) {
    ticks.at(distance({}, pace(corners[i - 1], corners[i]))) += corners[i].tick - corners[i - 1].tick;
  }
  std::string text = count(ticks[1], "step");
  if (ticks[2] > 0) text += ", " + count(ticks[2], "crossing");
  if (ticks[0] > 0) text += ", " + count(ticks[0], "wait");
  return text;
}

// The tick at which the wait that is under way ends.
Tick end_of_wait(const Route& route, Tick tick) {
  return std::partition_point(route.corners().begin(), route.corners().end(),
                              [&](const Step& step) { return step.tick <= tick; })
      ->tick;
}

}  // namespace

void check_drawable(const World& world) {
  if (!is_huge(world)) return;
  throw Error("a map of " + std::to_string(world.width()) + " by " + std::to_string(world.height()) +
              " cells is past the limit of " + std::to_string(max_drawn_cells) +
              " (2048 by 2048) for a picture or a page; `tickpath show` plays any size in the terminal");
}

Scene plan_route(const World& world, Planner& planner, Query query) {
  Outcome<Route> outcome = planner.route(query);
  if (query.from.empty()) query.from = world.starts();
  if (query.to.empty()) query.to = world.targets();
  return {world, std::move(query), std::move(outcome)};
}

Field plan_field(const Scene& scene, Planner& planner) {
  const World& world = scene.world;
  if (!world.contains({0, 0})) return {{0, 0}, {0, 0}};
  if (is_huge(world)) return planner.field(scene.query, spread_in_huge_world);
  if (scene.outcome.status() != Status::found || !world.is_timed()) return planner.field(scene.query);
  // Ruling out the last few cells can take until the horizon, long after the route is over.
  const Tick ample =
      2 * (scene.outcome->arrival() - scene.query.depart) + 4 * (world.width() + world.height());
  return planner.field(scene.query, std::min(ample, max_tick - scene.query.depart));
}

Scene make_scene(const World& world, const Query& query, std::string title) {
  Planner planner(world);
  Scene scene = plan_route(world, planner, query);
  scene.title = std::move(title);
  if (scene.outcome.status() != Status::found) scene.reached = plan_field(scene, planner);
  return scene;
}

std::string headline(const Scene& scene) {
  if (scene.outcome.status() == Status::undecided) return "Undecided";
  if (scene.outcome.status() != Status::found) return "No route";
  return "Arrives at tick " + std::to_string(scene.outcome->arrival());
}

std::string particulars(const Scene& scene) {
  const Status status = scene.outcome.status();
  if (status == Status::found) return tally(*scene.outcome);
  if (status == Status::nearest) {
    return "gets nearest at " + to_string(scene.outcome->end()) + ", at tick " +
           std::to_string(scene.outcome->arrival());
  }
  if (!scene.reached) return "";
  std::int64_t cells = 0;
  for_each_arrival(*scene.reached, [&](Cell /*cell*/, Tick /*tick*/) { ++cells; });
  if (cells == 0) return scene.query.from.empty() ? "the map is empty" : "no start is free at the departure";
  if (is_huge(scene.world))
    return count(cells, "cell") + " reached in " + count(spread_in_huge_world, "tick");
  return count(cells, "cell") + (status == Status::undecided ? " reached by the horizon" : " can be reached");
}

std::string verdict(const Scene& scene) { return headline(scene) + ": " + particulars(scene); }

std::string caption(const Scene& scene, Tick tick, Tick last) {
  if (!scene.outcome) return tick < last ? "the search spreads" : "the search ends";
  const Route& route = *scene.outcome;
  if (tick >= route.arrival()) return scene.outcome.status() == Status::found ? "arrives" : "gets no nearer";
  const Cell each = route.at(tick + 1) - route.at(tick);
  if (each == Cell{}) return "waits: " + reason_for_wait(scene.world, route, end_of_wait(route, tick));
  return std::string(crosses(each) ? "crosses a stair, going " : "steps ") + heading(each).name;
}

Fixture fixture(const Schedule& schedule) {
  if (const auto plain = schedule.as_plain()) {
    if (is_stair(*plain)) return Fixture::stair;
    return *plain == Symbol::floor ? Fixture::floor : Fixture::wall;
  }
  return schedule.shows(Symbol::floor) ? Fixture::door : Fixture::stair;
}

}  // namespace tickpath
