#include "formats/world_file.hpp"

#include <algorithm>
#include <unordered_set>

#include "formats/drawn_map.hpp"
#include "formats/lines.hpp"
#include "formats/toml_library.hpp"
#include "formats/toml_outline.hpp"
#include "formats/toml_text.hpp"
#include "model/ends.hpp"
#include "model/utf8.hpp"

namespace tickpath {
namespace {

class Document {
 public:
  Document(std::string_view text, const std::string& name) : text_(text), name_(name), outline_(text) {
    try {
      root_ = toml::parse(outline_.text());
    } catch (const toml::parse_error& error) {
      fail("not valid TOML: " + std::string(error.description()), error.source());
    }
    check_keys(root_, {"map", "legend", "cell", "patrol"});
  }

  World read() const {
    World world = read_map();
    read_cells(world);
    for (const toml::table* table : tables("patrol")) read_patrol(*table, world);
    return world;
  }

 private:
  World read_map() const {
    const Legend legend = read_legend();
    const toml::node& map = required(root_, "map");
    const auto lifted = outline_.lifted_from(map.source().begin.line);
    const std::string_view drawing = lifted ? *lifted : string_of(map, "map");
    try {
      return read_drawn_map(drawing, legend);
    } catch (const Error& error) {
      if (!lifted) fail_within(error, map);
      const std::size_t before = drawing.data() - text_.data() + error.place().column - 1;
      throw Error(error.cause(), place_after({name_, 1, 1}, text_.substr(0, before)));
    }
  }

  void read_cells(World& world) const {
    std::unordered_set<std::int64_t> seen;
    for (const toml::table* table : tables("cell")) {
      check_keys(*table, {"at", "once", "loop", "offset"});
      const toml::node& at = required(*table, "at");
      const Cell cell = cell_of(at, world);
      if (!seen.insert(std::int64_t{cell.y} * max_side + cell.x).second) {
        fail("an earlier [[cell]] is at " + to_string(cell) + " too; expected one for each cell",
             at.source());
      }
      world.set(cell, schedule_of(*table));
    }
  }

  Place place_of(const toml::source_region& where) const {
    return {name_, where.begin.line, where.begin.column};
  }

  [[noreturn]] void fail(std::string cause, const toml::source_region& where) const {
    throw Error(std::move(cause), place_of(where));
  }

  // For an error whose column counts the bytes of this string's value.
  [[noreturn]] void fail_within(const Error& error, const toml::node& string) const {
    throw Error(error.cause(), place_in_string(text_, place_of(string.source()), error.place().column - 1));
  }

  void check_keys(const toml::table& table, std::initializer_list<std::string_view> known) const {
    for (const auto& [key, value] : table) {
      if (std::find(known.begin(), known.end(), key.str()) != known.end()) continue;
      std::string names;
      for (const std::string_view each : known) names += (names.empty() ? "" : ", ") + std::string(each);
      fail("unknown key " + quote(key.str()) + "; expected one of " + names, key.source());
    }
  }

  const toml::node& required(const toml::table& table, std::string_view key) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) fail("the key " + quote(key) + " is missing", table.source());
    return *node;
  }

  const std::string& string_of(const toml::node& node, std::string_view key) const {
    if (!node.is_string()) fail("expected a string in quotes for " + quote(key), node.source());
    return node.as_string()->get();
  }

  std::vector<const toml::table*> tables(const std::string& key) const {
    std::vector<const toml::table*> found;
    const toml::node* list = root_.get(key);
    if (list == nullptr) return found;
    const std::string cause = "expected tables that each start with [[" + key + "]]";
    if (!list->is_array()) fail(cause, list->source());
    for (const toml::node& entry : *list->as_array()) {
      if (!entry.is_table()) fail(cause, entry.source());
      found.push_back(entry.as_table());
    }
    return found;
  }

  Tick offset_of(const toml::table& table) const {
    const toml::node* node = table.get("offset");
    if (node == nullptr) return 0;
    if (!node->is_integer()) fail("expected a whole number of ticks for 'offset'", node->source());
    const Tick offset = node->as_integer()->get();
    try {
      check_tick(offset, "the offset");
    } catch (const Error& error) {
      fail(error.cause(), node->source());
    }
    return offset;
  }

  Cell cell_of(const toml::node& node, const World& world) const {
    const toml::array* pair = node.as_array();
    if (pair == nullptr || pair->size() != 2 || !pair->is_homogeneous(toml::node_type::integer)) {
      fail("expected a cell as [x, y], in whole numbers", node.source());
    }
    const std::int64_t x = pair->front().as_integer()->get();
    const std::int64_t y = pair->back().as_integer()->get();
    if (x < 0 || x >= world.width() || y < 0 || y >= world.height())
      fail(outside(world, x, y), node.source());
    return {static_cast<int>(x), static_cast<int>(y)};
  }

  // From a loop alone, or from a table.
  Schedule schedule_of(const toml::node& entry) const {
    const toml::table* table = entry.as_table();
    const toml::node* once = table != nullptr ? table->get("once") : nullptr;
    const toml::node& loop = table != nullptr ? required(*table, "loop") : entry;
    ScheduleText text{once != nullptr ? string_of(*once, "once") : "", string_of(loop, "loop"),
                      table != nullptr ? offset_of(*table) : 0};
    try {
      return Schedule(std::move(text));
    } catch (const Error& error) {
      fail_within(error, error.place().line == 1 && once != nullptr ? *once : loop);
    }
  }

  Legend read_legend() const {
    Legend legend;
    const toml::node* entries = root_.get("legend");
    if (entries == nullptr) return legend;
    if (!entries->is_table()) fail("expected a table that starts with [legend]", entries->source());
    for (const auto& [key, entry] : *entries->as_table()) {
      const std::string_view name = key.str();
      if (name.size() != 1 || name[0] < ' ' || name[0] > '~') {
        fail("the legend has the key " + quote(name) + "; expected one printable ASCII character",
             key.source());
      }
      if (own_characters.find(name) != std::string_view::npos) {
        fail(quote(name) + " has a meaning of its own; expected another character in the legend",
             key.source());
      }
      if (entry.is_table()) check_keys(*entry.as_table(), {"once", "loop", "offset"});
      legend.at(static_cast<unsigned char>(name[0])) = schedule_of(entry);
    }
    return legend;
  }

  Ending ending_of(const toml::table& table) const {
    const toml::node* node = table.get("end");
    if (node == nullptr) return Ending::loop;
    const std::string& word = string_of(*node, "end");
    const auto* found = std::find(ending_names.begin(), ending_names.end(), word);
    if (found == ending_names.end()) {
      fail("unknown end " + quote(word) + "; expected loop, bounce, stay or vanish", node->source());
    }
    return static_cast<Ending>(found - ending_names.begin());
  }

  void read_patrol(const toml::table& table, World& world) const {
    check_keys(table, {"path", "end", "offset"});
    const toml::node& path = required(table, "path");
    if (!path.is_array()) fail("expected a list of corners, such as [[0, 2], [5, 2]]", path.source());
    const auto lifted = outline_.lifted_from(path.source().begin.line);
    const auto place_of_corner = [&](std::size_t index) {
      return lifted ? place_in_path(*lifted, place_of(path.source()), index)
                    : place_of(path.as_array()->at(index).source());
    };
    std::vector<Cell> corners = lifted ? corners_of(*lifted) : std::vector<Cell>();
    for (const toml::node& corner : *path.as_array()) corners.push_back(cell_of(corner, world));
    for (std::size_t i = 0; i < corners.size(); ++i) {
      if (!world.contains(corners[i]))
        throw Error(outside(world, corners[i].x, corners[i].y), place_of_corner(i));
    }
    const Ending ending = ending_of(table);
    const Tick offset = offset_of(table);
    try {
      const Patrol patrol(corners, ending, offset);
      world.add(patrol);  // a copy has no spare room, which adds up over thousands of paths
    } catch (const Error& error) {
      const std::int64_t corner = error.place().column;
      throw Error(error.cause(), corner > 0 ? place_of_corner(corner - 1) : place_of(path.source()));
    }
  }

  std::string_view text_;
  const std::string& name_;
  Outline outline_;
  toml::table root_;
};

}  // namespace

World read_world_file(std::string_view text, const std::string& name) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  return Document(text, name).read();
}

}  // namespace tickpath
