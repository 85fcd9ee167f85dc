#include "tickpath/replay.hpp"

#include <algorithm>
#include <cctype>

#include "model/ends.hpp"
#include "model/utf8.hpp"
#include "tickpath/error.hpp"

namespace tickpath {
namespace {

Cell direction_of(char move) {
  switch (move) {
    case 'U':
      return {0, -1};
    case 'D':
      return {0, 1};
    case 'L':
      return {-1, 0};
    case 'R':
      return {1, 0};
    case 'W':
      return {};
    default:
      throw Error(std::string("'") + move + "' is no move; expected U, D, L, R or W");
  }
}

std::string at_tick(Tick tick) { return " at tick " + std::to_string(tick); }
std::string patrol_name(std::size_t index) { return "patrol " + std::to_string(index + 1); }

// Each of these says what is in the way, or returns "" if nothing is.

std::string patrol_on(const World& world, Cell cell, Tick tick) {
  for (std::size_t i = 0; i < world.patrols().size(); ++i) {
    if (world.patrols()[i].at(tick) == cell)
      return patrol_name(i) + " is on " + to_string(cell) + at_tick(tick);
  }
  return "";
}

std::string bar_to_crossing(const World& world, Cell stair, Cell direction, Tick tick) {
  const Symbol shown = world.symbol(stair, tick);
  if (shown == Symbol::wall) return obstacle_at(world, stair, tick);
  if (shown != (direction.x == 0 ? Symbol::vertical_stair : Symbol::horizontal_stair)) {
    return "the stair at " + to_string(stair) + " shows " + static_cast<char>(shown) + at_tick(tick);
  }
  const std::string now = patrol_on(world, stair, tick);
  return now.empty() ? patrol_on(world, stair, tick + 1) : now;
}

std::string oncoming(const World& world, Step from, Cell to) {
  for (std::size_t i = 0; i < world.patrols().size(); ++i) {
    const Patrol& patrol = world.patrols()[i];
    if (patrol.at(from.tick) == to && patrol.at(from.tick + 1) == from.cell) {
      return patrol_name(i) + " comes the other way, from " + to_string(to) + " to " + to_string(from.cell) +
             at_tick(from.tick + 1);
    }
  }
  return "";
}

// The first tick after `tick` at which the patrol is on the cell, or `forever`. It must be off it at
// `tick`, so that is a tick at which it appears there or walks in.
Tick next_visit(const Patrol& patrol, Cell cell, Tick tick) {
  Tick first = Schedule::forever;
  const auto consider = [&](Tick walked) {
    Tick when = walked - patrol.offset();
    if (const Tick period = patrol.period(); period > 0)
      when = tick + ((when - tick) % period + period) % period;
    if (when > tick && patrol.at(when) == cell) first = std::min(first, when);
  };
  const std::vector<Step>& corners = patrol.walk().corners();
  consider(corners.front().tick);
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const int speed = distance({}, pace(corners[i - 1], corners[i]));
    if (speed > 0) consider(corners[i - 1].tick + distance(corners[i - 1].cell, cell) / speed);
  }
  return first;
}

// The cell must be free at the step's tick.
std::string bar_to_staying(const World& world, Step step) {
  Tick first = std::min(Schedule::forever, world.schedule(step.cell).run_at(step.tick).last + 1);
  for (const Patrol& patrol : world.patrols())
    first = std::min(first, next_visit(patrol, step.cell, step.tick));
  return first == Schedule::forever ? "" : obstacle_at(world, step.cell, first);
}

// Upper-case letters, without spacing.
std::string clean_moves(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::string moves;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (std::isspace(byte) != 0) continue;
    moves += static_cast<char>(std::toupper(byte));
    if (std::string_view("UDLRW").find(moves.back()) != std::string_view::npos) continue;
    const std::size_t bytes = first_character(text.substr(i)).value_or(Character{0, 1}).bytes;
    throw Error("move " + std::to_string(moves.size()) + " is '" + std::string(text.substr(i, bytes)) +
                "'; expected U, D, L, R or W");
  }
  return moves;
}

struct Trial {
  Replay replay;
  Tick passed = 0;  // how many checks, to choose among starts
};

Trial follow(const World& world, const Query& query, Cell start, std::string_view moves) {
  Step here{query.depart, start};
  Trial trial{{Route(here), ""}};
  const auto fails = [&](const std::string& obstacle, const auto& context) {
    if (obstacle.empty()) ++trial.passed;
    if (!obstacle.empty()) trial.replay.fault = context() + obstacle;
    return !obstacle.empty();
  };
  if (fails(obstacle_at(world, start, here.tick), [] { return "the start is not free: "; })) return trial;
  for (const char move : moves) {
    const Attempt attempt = try_move(world, here, move);
    const auto which = [&] {
      return "move " + std::to_string(here.tick - query.depart + 1) + " (" + move + " from " +
             to_string(here.cell) + at_tick(here.tick) + ") is illegal: ";
    };
    if (fails(attempt.obstacle, which)) return trial;
    here = {here.tick + 1, attempt.end};
    trial.replay.route.extend(here);
  }
  const auto targets = targets_of(world, query);
  const bool arrived = query.nearest || std::find(targets.begin(), targets.end(), here.cell) != targets.end();
  const auto ending = [&] { return "the route ends on " + to_string(here.cell) + at_tick(here.tick); };
  if (fails(arrived ? "" : ", which is not a target", ending)) return trial;
  fails(query.stay ? bar_to_staying(world, here) : "", [&] { return ending() + ", but cannot stay: "; });
  return trial;
}

}  // namespace

std::string obstacle_at(const World& world, Cell cell, Tick tick) {
  if (!world.contains(cell)) return to_string(cell) + " is outside the map";
  const Schedule& schedule = world.schedule(cell);
  if (schedule.at(tick) == Symbol::floor) return patrol_on(world, cell, tick);
  if (schedule.shows(Symbol::floor)) return "the door at " + to_string(cell) + " is shut" + at_tick(tick);
  if (!schedule.shows(Symbol::vertical_stair) && !schedule.shows(Symbol::horizontal_stair)) {
    return to_string(cell) + " is a wall";
  }
  return schedule.at(tick) == Symbol::wall ? "the stair at " + to_string(cell) + " is shut" + at_tick(tick)
                                           : to_string(cell) + " is a stair, and nobody stands on one";
}

Attempt try_move(const World& world, Step from, char move) {
  const Cell direction = direction_of(move);
  const Cell next = from.cell + direction;
  const Schedule& neighbour = world.schedule(next);
  const bool stair =
      move != 'W' && (neighbour.shows(Symbol::vertical_stair) || neighbour.shows(Symbol::horizontal_stair));
  const Cell end = stair ? next + direction : next;
  std::string obstacle = stair ? bar_to_crossing(world, next, direction, from.tick) : "";
  if (obstacle.empty()) obstacle = obstacle_at(world, end, from.tick + 1);
  if (obstacle.empty()) obstacle = oncoming(world, from, end);
  return {obstacle.empty() ? end : from.cell, obstacle};
}

Replay replay(const World& world, const Query& query, std::string_view moves) {
  const std::string letters = clean_moves(moves);
  const auto starts = starts_of(world, query);
  targets_of(world, query);
  check_tick(query.depart, "the departure");
  check_tick(query.depart + std::ssize(letters), "the arrival");
  Trial best{{Route({query.depart, {}}), "the map is empty"}, -1};
  for (const Cell start : starts) {
    Trial trial = follow(world, query, start, letters);
    if (trial.passed > best.passed) best = std::move(trial);
    if (best.replay.fault.empty()) break;
  }
  return std::move(best.replay);
}

std::string reason_for_wait(const World& world, const Route& route, Tick tick) {
  const Cell here = route.at(tick);
  const std::string obstacle =
      try_move(world, {tick - 1, here}, move_letter(route.at(tick + 1) - here)).obstacle;
  return obstacle.empty() ? "nothing is in the way" : obstacle;
}

}  // namespace tickpath
