// Where a cell's bit lies in a bit plane. Both layouts have a border of empty tiles, so a search
// needs no bounds checks.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tickpath/cell.hpp"

namespace tickpath {

// Strips 32 cells wide, one word a row, so the rows above and below are the neighbouring words and
// a vector of any length can load them. A tile is 16 rows of a strip: one cache line.
struct Strips {
  using Word = std::uint32_t;
  static constexpr int columns = 32;
  static constexpr int rows = 16;
  static constexpr int margin = 2;  // empty strips on each side: one that may be visited, and its neighbour

  Strips() = default;
  Strips(int width, int height)
      : tiles_per_strip((height + rows - 1) / rows + 1),
        tiles(((width + columns - 1) / columns + 2 * margin) * tiles_per_strip + 2) {}

  // These work up to 16 cells outside the map too.
  int word(Cell cell) const { return ((cell.x >> 5) + margin) * pitch() + rows + cell.y; }
  static Word bit(Cell cell) { return Word{1} << (cell.x & (columns - 1)); }
  // The leftmost cell of a word.
  Cell cell(int word) const { return {(word / pitch() - margin) * columns, word % pitch() - rows}; }
  int pitch() const { return tiles_per_strip * rows; }
  int words() const { return tiles * rows; }

  int tiles_per_strip = 0;
  int tiles = 0;
};

// A cell's place among the blocks, worked out once for all that is kept in them.
struct Spot {
  std::ptrdiff_t word;
  int index;

  unsigned in(std::uint64_t block) const { return block >> index & 1; }
};

// Blocks of 8×8 cells, one word each, row by row.
struct Blocks {
  using Word = std::uint64_t;
  static constexpr int side = 8;

  Blocks() = default;
  Blocks(int width, int height)
      : pitch((width + 63) / 64 * side + 1), count(((height + side - 1) / side + 2) * pitch + 2) {}

  // These work up to 8 cells outside the map too.
  int word(Cell cell) const { return ((cell.y >> 3) + 1) * pitch + (cell.x >> 3) + 1; }
  static int index(Cell cell) { return (cell.y & (side - 1)) * side + (cell.x & (side - 1)); }
  static Word bit(Cell cell) { return Word{1} << index(cell); }
  Spot spot(Cell cell) const { return {word(cell), index(cell)}; }
  int words() const { return count; }

  int pitch = 0;
  int count = 0;
};

}  // namespace tickpath
