// A plain map as a reader collects it, row after row.
#pragma once

#include <cstdint>
#include <vector>

namespace tickpath {

// 64 cells of a row, the leftmost in the lowest bit. A cell in none of the masks is a wall.
struct CellBits {
  std::uint64_t floor = 0;
  std::uint64_t vertical = 0;    // '|' at tick 0
  std::uint64_t horizontal = 0;  // '-' at tick 0
};

// Grows as rows arrive, so a size that a header only claims costs nothing. Terrain::assign takes it.
struct BitRows {
  int width = 0;
  int height = 0;
  std::vector<CellBits> words;  // words_per_row() for each row; bits past the width are 0

  int words_per_row() const { return (width + 63) / 64; }
};

// Throws Error, naming the limit, unless a world may have this size.
void check_size(std::int64_t width, std::int64_t height);

}  // namespace tickpath
