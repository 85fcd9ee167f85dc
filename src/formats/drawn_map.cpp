#include "formats/drawn_map.hpp"

#include <algorithm>

#include "formats/cell_flags.hpp"
#include "formats/lines.hpp"
#include "model/terrain.hpp"

namespace tickpath {
namespace {

constexpr std::uint8_t floor_flag = 1;
constexpr std::uint8_t vertical_flag = 2;
constexpr std::uint8_t horizontal_flag = 4;
constexpr std::uint8_t special_flag = 8;  // needs more than its bit: an end, a schedule, or a mistake

std::uint8_t flags_of(std::optional<Symbol> plain) {
  if (!plain) return special_flag;
  if (is_stair(*plain)) return plain == Symbol::vertical_stair ? vertical_flag : horizontal_flag;
  return plain == Symbol::floor ? floor_flag : 0;
}

class MapReader {
 public:
  MapReader(std::string_view text, const Legend& legend) : text_(text), legend_(legend) {
    flags_.fill(special_flag);
    for (std::size_t i = 0; i < legend.size(); ++i) {
      if (legend[i]) flags_[i] = flags_of(legend[i]->as_plain());
    }
    for (const unsigned char own : own_characters) {
      flags_[own] = own == 'S' || own == 'T' ? floor_flag | special_flag : flags_of(static_cast<Symbol>(own));
    }
  }

  World read() {
    for (std::string_view rest = text_; !rest.empty();) {
      std::string_view row = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(rest.size(), row.size() + 1));
      if (row.ends_with('\r')) row.remove_suffix(1);
      if (!legend_[' ']) row = trim(row);
      if (!row.empty()) read_row(row);
    }
    if (rows_.height == 0) fail("the map is empty; expected rows of cells", text_);
    World world;
    Terrain::assign(world, rows_, starts_, targets_);
    for (const auto& [cell, schedule] : timed_) world.set(cell, *schedule);
    return world;
  }

 private:
  [[noreturn]] void fail(std::string cause, std::string_view part) const {
    throw Error(std::move(cause), {"", 0, part.data() - text_.data() + 1});
  }

  void read_row(std::string_view row) {
    try {
      check_size(std::ssize(row), rows_.height + 1);
    } catch (const Error& error) {
      fail(error.cause(), row);
    }
    for (int x = 0; x < std::ssize(row); x += CellFlags::count) {
      const CellFlags flags(row.substr(x), [&](unsigned char cell) { return flags_[cell]; });
      rows_.words.push_back({flags.with(floor_flag), flags.with(vertical_flag), flags.with(horizontal_flag)});
      for (std::uint64_t special = flags.with(special_flag); special != 0; special &= special - 1) {
        const int column = x + std::countr_zero(special);
        read_special(row.substr(column), {column, rows_.height});
      }
    }
    if (rows_.height++ == 0) rows_.width = static_cast<int>(row.size());
    if (std::ssize(row) == rows_.width) return;
    fail("the row has " + std::to_string(row.size()) + " cells; expected " + std::to_string(rows_.width) +
             ", as in the first row",
         row.substr(std::min<std::size_t>(row.size(), rows_.width)));
  }

  void read_special(std::string_view rest, Cell cell) {
    const auto character = static_cast<unsigned char>(rest.front());
    if (character == 'S' || character == 'T') {
      (character == 'S' ? starts_ : targets_).push_back(cell);
    } else if (character < legend_.size() && legend_[character]) {
      timed_.emplace_back(cell, &*legend_[character]);
    } else {
      fail("undefined map character " + quote_first_character(rest) +
               "; expected one of . * | - S T, or a key of [legend]",
           rest);
    }
  }

  std::string_view text_;
  const Legend& legend_;
  std::array<std::uint8_t, 256> flags_{};
  BitRows rows_;
  std::vector<Cell> starts_;
  std::vector<Cell> targets_;
  std::vector<std::pair<Cell, const Schedule*>> timed_;
};

}  // namespace

World read_drawn_map(std::string_view text, const Legend& legend) { return MapReader(text, legend).read(); }

}  // namespace tickpath
