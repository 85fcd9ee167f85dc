#include <algorithm>
#include <map>

#include "formats/world_file.hpp"
#include "model/terrain.hpp"
#include "tickpath/error.hpp"
#include "tickpath/formats.hpp"

namespace tickpath {
namespace {

constexpr std::string_view legend_keys = "ABCDEFGHIJKLMNOPQRUVWXYZabcdefghijklmnopqruvwxyz0123456789";
constexpr Tick longest_pause = 1'000'000;

[[noreturn]] void refuse(const std::string& what) { throw Error("no file can say this world: " + what); }

std::string pair_text(Cell cell) {
  return '[' + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ']';
}

std::string schedule_keys(const ScheduleText& text, const std::string& between) {
  return (text.once.empty() ? "" : "once = \"" + text.once + '"' + between) + "loop = \"" + text.loop + '"' +
         (text.offset == 0 ? "" : between + "offset = " + std::to_string(text.offset));
}

// The rows of the map, and the tables for what their characters cannot say.
class Drawing {
 public:
  explicit Drawing(const World& world) : world_(world) {
    rows.assign((world.width() + std::size_t{1}) * world.height(), '\n');
    for (const Cell cell : world.starts()) at(cell) = 'S';
    for (const Cell cell : world.targets()) {
      if (at(cell) == 'S') refuse(to_string(cell) + " is both a start and a target");
      at(cell) = 'T';
    }
    for (int y = 0; y < world.height(); ++y) {
      for (int x = 0; x < world.width(); ++x) draw({x, y});
    }
  }

  std::string rows;
  std::string legend;
  std::string cells;

 private:
  char& at(Cell cell) { return rows[cell.y * (world_.width() + std::size_t{1}) + cell.x]; }

  void draw(Cell cell) {
    const Schedule& schedule = world_.schedule(cell);
    const std::optional<Symbol> plain = schedule.as_plain();
    char& character = at(cell);
    if (character == '\n') {
      character = plain ? static_cast<char>(*plain) : key_for(schedule.text());
      if (character != 0) return;
      character = '.';
    } else if (plain == Symbol::floor) {
      return;
    }
    cells += "\n[[cell]]\nat = " + pair_text(cell) + '\n' + schedule_keys(schedule.text(), "\n") + '\n';
  }

  // 0 once the keys have run out.
  char key_for(const ScheduleText& text) {
    const std::string entry = text.once.empty() && text.offset == 0 ? '"' + text.loop + '"'
                                                                    : "{ " + schedule_keys(text, ", ") + " }";
    if (const auto found = keys_.find(entry); found != keys_.end()) return found->second;
    if (keys_.size() == legend_keys.size()) return 0;
    const char key = legend_keys[keys_.size()];
    keys_.emplace(entry, key);
    legend += key + (" = " + entry) + '\n';
    return key;
  }

  const World& world_;
  std::map<std::string, char> keys_;
};

std::string patrol_table(const World& world, const Patrol& patrol) {
  const Route& walk = patrol.walk();
  if (walk.departure() != 0) refuse("a patrol appears after tick 0");
  const auto check_ground = [&terrain = Terrain::of(world)](Cell cell) {
    if (!terrain.has_floor(cell) && !terrain.has_stair(cell))
      refuse("a patrol is on the wall at " + to_string(cell));
  };
  check_ground(walk.start());
  std::string path = pair_text(walk.start());
  // A file gives only the way out of a bounce.
  const Tick last = patrol.ending() == Ending::bounce ? walk.arrival() / 2 : walk.arrival();
  for (std::size_t i = 0; walk.corners()[i].tick < last; ++i) {
    const Step from = walk.corners()[i];
    const Tick until = std::min(last, walk.corners()[i + 1].tick);
    const Cell each = pace(from, walk.corners()[i + 1]);
    const Cell end = walk.at(until);
    if (distance({}, each) > 1) refuse("a patrol crosses a stair in one tick");
    for (Cell cell = from.cell; cell != end; cell = cell + each) check_ground(cell + each);
    // A pause is a corner for each tick.
    const Tick corners = each == Cell{} ? until - from.tick : 1;
    if (corners > longest_pause) refuse("a patrol pauses for more than 1000000 ticks");
    for (Tick k = 0; k < corners; ++k) path += ", " + pair_text(end);
  }
  return "\n[[patrol]]\npath = [" + path + "]\nend = \"" +
         std::string(ending_names.at(static_cast<std::size_t>(patrol.ending()))) + "\"\n" +
         (patrol.offset() == 0 ? "" : "offset = " + std::to_string(patrol.offset()) + '\n');
}

}  // namespace

std::string to_text(const World& world) {
  std::string size = std::to_string(world.height()) + ' ' + std::to_string(world.width()) + '\n';
  if (!world.contains({0, 0})) return size;
  const Drawing drawing(world);
  if (!world.is_timed() && drawing.cells.empty() && world.starts().size() == 1 &&
      world.targets().size() == 1) {
    return size + drawing.rows;
  }
  std::string text = "map = \"\"\"\n" + drawing.rows + "\"\"\"\n";
  if (!drawing.legend.empty()) text += "\n[legend]\n" + drawing.legend;
  text += drawing.cells;
  for (const Patrol& patrol : world.patrols()) text += patrol_table(world, patrol);
  return text;
}

}  // namespace tickpath
