#include "render/scene_data.hpp"

#include <array>
#include <map>
#include <tuple>
#include <utility>

#include "model/terrain.hpp"
#include "render/reel.hpp"
#include "render/scene.hpp"

namespace tickpath {
namespace {

using std::to_string;

// For the library's own words, which are printable ASCII. No '<' is left to end a script element.
std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') json += '\\';
    json += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return json + '"';
}

std::string object(std::initializer_list<std::pair<std::string_view, std::string>> fields) {
  std::string json;
  for (const auto& [name, value] : fields)
    json.append(json.empty() ? "{" : ",").append(json_string(name) + ':') += value;
  return json + '}';
}

std::string cell_list(const std::vector<Cell>& cells) {
  return json_list(cells, [](Cell cell) { return '[' + to_string(cell) + ']'; });
}

// Each corner less the one before, which is shorter to write.
std::string leg_list(const Route& route) {
  Step before;
  return json_list(route.corners(), [&](Step step) {
    const Step from = std::exchange(before, step);
    return '[' + to_string(step.cell - from.cell) + ',' + to_string(step.tick - from.tick) + ']';
  });
}

std::string schedule_data(const Schedule& schedule) {
  constexpr std::array fixtures{"floor", "wall", "stair", "door"};
  const Tick end = schedule.once_length() + schedule.loop_length();
  std::string symbols;
  std::vector<Tick> firsts;
  for (Tick tick = 0; tick < end; tick = schedule.run_at(tick).last + 1) {
    symbols += static_cast<char>(schedule.at(tick));
    firsts.push_back(tick);
  }
  return object({{"fixture", json_string(fixtures.at(static_cast<std::size_t>(fixture(schedule))))},
                 {"once", to_string(schedule.once_length())},
                 {"loop", to_string(schedule.loop_length())},
                 {"symbols", json_string(symbols)},
                 {"firsts", json_list(firsts, [](Tick tick) { return to_string(tick); })}});
}

std::string patrol_data(const Patrol& patrol) {
  return object({{"legs", leg_list(patrol.walk())},
                 {"period", to_string(patrol.period())},
                 {"offset", to_string(patrol.offset())},
                 {"vanishes", patrol.ending() == Ending::vanish ? "true" : "false"}});
}

// Gives equal schedules one number.
class ScheduleNumbers {
 public:
  ScheduleNumbers() {
    for (const Symbol symbol :
         {Symbol::floor, Symbol::wall, Symbol::vertical_stair, Symbol::horizontal_stair}) {
      list.push_back(&Schedule::plain(symbol));
    }
  }

  std::int32_t operator()(const Schedule& schedule) {
    for (std::int32_t plain = 0; plain < 4; ++plain) {
      if (&schedule == list[plain]) return plain;
    }
    const ScheduleText& text = schedule.text();
    const auto [entry, is_new] =
        numbers_.try_emplace({text.once, text.loop, text.offset}, static_cast<std::int32_t>(list.size()));
    if (is_new) list.push_back(&schedule);
    return entry->second;
  }

  std::vector<const Schedule*> list;

 private:
  std::map<std::tuple<std::string_view, std::string_view, Tick>, std::int32_t> numbers_;
};

}  // namespace

Stage stage_data(const World& world, const Query& query) {
  check_drawable(world);
  const Cell size{world.width(), world.height()};
  Stage stage;
  stage.cells.resize(size.x * size.y);
  const Terrain& terrain = Terrain::of(world);
  ScheduleNumbers number;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Cell cell{x, y};
      // This runs after every edit in the playground, and most cells are plain floor, which is 0.
      if (terrain.has_floor(cell) && terrain.timeline(cell) == nullptr) continue;
      stage.cells[y * size.x + x] = number(world.schedule(cell));
    }
  }
  stage.json = object({
      {"width", to_string(size.x)},
      {"height", to_string(size.y)},
      {"depart", to_string(query.depart)},
      {"starts", cell_list(query.from.empty() ? world.starts() : query.from)},
      {"targets", cell_list(query.to.empty() ? world.targets() : query.to)},
      {"schedules", json_list(number.list, [](const Schedule* each) { return schedule_data(*each); })},
      {"patrols", json_list(world.patrols(), patrol_data)},
  });
  return stage;
}

std::string story_data(const Scene& scene) {
  const Reel reel(scene);
  const std::vector<Step> spread{{scene.query.depart}, {reel.last_tick()}};
  std::map<std::string, std::size_t> numbers;
  std::vector<std::string_view> phrases;
  const std::string captions = json_list(scene.outcome ? scene.outcome->corners() : spread, [&](Step step) {
    const auto [entry, is_new] =
        numbers.try_emplace(caption(scene, step.tick, reel.last_tick()), phrases.size());
    if (is_new) phrases.emplace_back(entry->first);
    return to_string(entry->second);
  });
  const auto shot_data = [](Reel::Shot shot) {
    return '[' + to_string(shot.frame) + ',' + to_string(shot.tick) + ']';
  };
  return object({
      {"status", json_string(to_string(scene.outcome.status()))},
      {"headline", json_string(headline(scene))},
      {"particulars", json_string(particulars(scene))},
      {"route", scene.outcome ? leg_list(*scene.outcome) : "[]"},
      {"captions", captions},
      {"phrases", json_list(phrases, json_string)},
      {"frames", to_string(reel.frames())},
      {"shots", json_list(reel.shots(), shot_data)},
      {"framesPerMinute", to_string(static_cast<std::int64_t>(60 / reel.seconds_per_frame()))},
  });
}

std::vector<std::int32_t> arrival_data(const World& world, const Field& field) {
  const int width = world.width();
  std::vector<std::int32_t> ticks(static_cast<std::size_t>(width) * world.height(), -1);
  for_each_arrival(
      field, [&](Cell cell, Tick tick) { ticks[cell.y * width + cell.x] = static_cast<std::int32_t>(tick); });
  return ticks;
}

}  // namespace tickpath
