// Places and times.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace tickpath {

using Tick = std::int64_t;

inline constexpr int max_side = 65'535;
inline constexpr std::int64_t max_cells = std::int64_t{1} << 30;
inline constexpr Tick max_tick = (Tick{1} << 31) - 1;

// Column and row, from 0 at the top left.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

// Rows plus columns apart.
constexpr int distance(Cell a, Cell b) {
  return std::max(a.x - b.x, b.x - a.x) + std::max(a.y - b.y, b.y - a.y);
}

// "x,y"
inline std::string to_string(Cell cell) { return std::to_string(cell.x) + ',' + std::to_string(cell.y); }

// What a cell shows at one tick. The value is its character in a map.
enum class Symbol : char { floor = '.', wall = '*', vertical_stair = '|', horizontal_stair = '-' };

constexpr bool is_stair(Symbol symbol) {
  return symbol == Symbol::vertical_stair || symbol == Symbol::horizontal_stair;
}

// Being on a cell at a tick.
struct Step {
  Tick tick = 0;
  Cell cell{};

  friend constexpr bool operator==(const Step&, const Step&) = default;
};

}  // namespace tickpath
