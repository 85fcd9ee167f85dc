#include "formats/moving_ai.hpp"

#include <algorithm>

#include "formats/cell_flags.hpp"
#include "formats/lines.hpp"
#include "model/terrain.hpp"

namespace tickpath {
namespace {

constexpr std::uint8_t passable_flag = 1;
constexpr std::uint8_t unknown_flag = 2;

// Sums, because the compiler turns a chain of "or" into a bit test that it cannot vectorise.
constexpr auto classify = [](char cell) -> std::uint8_t {
  const auto is = [cell](char symbol) { return static_cast<std::uint8_t>(cell == symbol); };
  const std::uint8_t floor = is('.') + is('G') + is('S');
  const std::uint8_t wall = is('@') + is('O') + is('T') + is('W');
  return floor * passable_flag + (1 - floor - wall) * unknown_flag;
};

std::optional<std::string_view> next_filled(Lines& lines) {
  while (const auto line = lines.next()) {
    if (const std::string_view text = trim(*line); !text.empty()) return text;
  }
  return std::nullopt;
}

int read_side(const Lines& lines, std::string_view value, int other_side) {
  const auto side = whole_number(value);
  if (!side || *side < 0) lines.fail("expected a number of cells, not " + quote(value), value);
  try {
    check_size(*side, std::max(0, other_side));
  } catch (const Error& error) {
    lines.fail(error.cause(), value);
  }
  return static_cast<int>(*side);
}

BitRows read_header(Lines& lines) {
  BitRows rows{-1, -1, {}};
  for (;;) {
    const std::string expected = rows.height < 0 ? "'height N'" : rows.width < 0 ? "'width N'" : "'map'";
    const auto line = next_filled(lines);
    if (!line) lines.fail_at_end("the map is cut off; expected " + expected);
    if (line->starts_with('#')) continue;
    std::string_view value = *line;
    const std::string key = lower_case(take_word(value));
    value = trim(value);
    if (key == "type") {
      if (lower_case(value) == "octile") continue;
      lines.fail("the map's type is " + quote(value) + "; expected 'octile'", value);
    } else if (key == "height" && rows.height < 0) {
      rows.height = read_side(lines, value, rows.width);
    } else if (key == "width" && rows.width < 0) {
      rows.width = read_side(lines, value, rows.height);
    } else if (key == "map" && value.empty() && rows.width >= 0 && rows.height >= 0) {
      return rows;
    } else {
      lines.fail("expected " + expected + ", not " + quote(*line), *line);
    }
  }
}

void read_row(const Lines& lines, std::string_view row, BitRows& rows) {
  for (std::size_t x = 0; x < row.size(); x += CellFlags::count) {
    const CellFlags flags(row.substr(x), classify);
    if (const std::uint64_t unknown = flags.with(unknown_flag); unknown != 0) {
      const std::string_view rest = row.substr(x + std::countr_zero(unknown));
      lines.fail("unknown character " + quote_first_character(rest) + "; expected one of . G S @ O T W",
                 rest);
    }
    rows.words.push_back({.floor = flags.with(passable_flag)});
  }
  if (std::ssize(row) == rows.width) return;
  lines.fail("the row has " + std::to_string(row.size()) + " cells; expected " + std::to_string(rows.width),
             row.substr(std::min<std::size_t>(row.size(), rows.width)));
}

}  // namespace

World read_moving_ai(Source& source) {
  Lines lines(source);
  BitRows rows = read_header(lines);
  const int height = rows.width == 0 ? 0 : rows.height;
  const std::uint64_t rows_that_fit = source.size().value_or(0) / (rows.width + 1);
  rows.words.reserve(std::min<std::uint64_t>(height, rows_that_fit) * rows.words_per_row());
  for (int y = 0; y < height; ++y) {
    const auto row = next_filled(lines);
    if (!row) {
      lines.fail_at_end("the map is cut off after " + std::to_string(y) + " rows; expected " +
                        std::to_string(height));
    }
    read_row(lines, *row, rows);
  }
  if (const auto extra = next_filled(lines)) {
    lines.fail("the map goes on past its height; expected " + std::to_string(height) + " rows", *extra);
  }
  World world;
  Terrain::assign(world, rows);
  return world;
}

}  // namespace tickpath
