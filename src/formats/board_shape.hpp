// How the text of a clean, small case maps onto the words of a board.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "model/boards.hpp"

namespace tickpath {

constexpr std::uint64_t low_bits(int count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// One word's worth of rows of a given width and line end, a bit to a byte.
struct RowLayout {
  std::array<char, 64> blank{};  // rows of walls
  std::array<char, 64> row_of_byte{};
  std::uint64_t cells = 0;
  int rows = 0;  // the last one's line end need not fit
};

// By the length of the line end less one, then by width.
inline constexpr auto row_layouts = [] {
  std::array<std::array<RowLayout, max_board_width + 1>, 2> layouts{};
  for (int line_end = 1; line_end <= 2; ++line_end) {
    for (int width = 1; width <= max_board_width; ++width) {
      RowLayout& layout = layouts[line_end - 1][width];
      const int stride = width + line_end;
      layout.rows = (64 + line_end) / stride;
      for (int i = 0; i < 64; ++i) {
        const int x = i % stride;
        layout.blank[i] = x == stride - 1 ? '\n' : '\r';
        layout.row_of_byte[i] = static_cast<char>(i / stride);
        if (x >= width) continue;
        layout.blank[i] = '*';
        layout.cells |= std::uint64_t{1} << i;
      }
    }
  }
  return layouts;
}();

// Its calls may load a few bytes past the text.
struct BoardShape {
  // Whether the text starts with the header that was read last, as it does in most batches.
  bool matches(std::string_view text) const { return header_bytes > 0 && header_of(text) == header; }

  // Takes the shape of "M N" and a line end, unless the text starts otherwise or the case is too large.
  bool read_header(std::string_view text) {
    const char* at = text.data();
    const int rows = read_side(at);
    if (*at++ != ' ') return false;
    const int columns = read_side(at);
    const int line_end = *at == '\r' ? 2 : 1;
    if (at[line_end - 1] != '\n' || rows == 0 || columns == 0 || columns > max_board_width) return false;
    const RowLayout& new_layout = row_layouts[line_end - 1][columns];
    if (rows > max_board_words * new_layout.rows) return false;

    header_bytes = static_cast<int>(at - text.data()) + line_end;
    header = header_of(text);
    height = rows;
    width = columns;
    stride = width + line_end;
    layout = &new_layout;
    words = (height + layout->rows - 1) / layout->rows;
    rows_per_word = (height + words - 1) / words;
    full_words = height - (rows_per_word - 1) * words;
    full_bytes = low_bits(rows_per_word * stride);
    short_bytes = low_bits((rows_per_word - 1) * stride);
    return true;
  }

  std::size_t bytes() const { return header_bytes + height * stride; }

  // Checks the line ends that lie past the 64 bytes of a word.
  bool has_unseen_line_ends_right(const char* rows) const {
    if (rows_per_word * stride <= 64) return true;
    const char first = stride - width == 2 ? '\r' : '\n';
    int faults = 0;
    for (int y = height - full_words; y < height; ++y) {
      faults |= (rows[y * stride + width] ^ first) | (rows[y * stride + stride - 1] ^ '\n');
    }
    return faults == 0;
  }

  std::uint64_t header = 0;
  int header_bytes = 0;
  int height = 0;
  int width = 0;
  int stride = 0;
  int words = 0;
  int rows_per_word = 0;
  int full_words = 0;  // the rest have one row fewer
  std::uint64_t full_bytes = 0;
  std::uint64_t short_bytes = 0;
  const RowLayout* layout = nullptr;

 private:
  // Up to three digits for M and two for N fit the eight bytes of `header`; a longer N is too large.
  static int read_side(const char*& at) {
    int side = 0;
    for (int digits = 0; digits < 3 && *at >= '0' && *at <= '9' && (digits == 0 || side > 0); ++digits) {
      side = 10 * side + (*at++ - '0');
    }
    return side;
  }

  std::uint64_t header_of(std::string_view text) const {
    std::uint64_t first_bytes = 0;
    std::memcpy(&first_bytes, text.data(), sizeof first_bytes);
    return first_bytes & low_bits(8 * header_bytes);
  }
};

}  // namespace tickpath
