// From a row's characters to its bits, by way of one byte of flags for each cell.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace tickpath {

class CellFlags {
 public:
  static constexpr int count = 64;

  // Takes up to 64 cells from the front of the text. A `classify` without branches is vectorised.
  template <class Classify>
  CellFlags(std::string_view text, const Classify& classify) {
    if (text.size() >= count) {
      for (int i = 0; i < count; ++i) bytes_[i] = classify(text[i]);
    } else {
      for (std::size_t i = 0; i < text.size(); ++i) bytes_[i] = classify(text[i]);
    }
  }

  // A bit for each cell that has this one-bit flag.
  std::uint64_t with(std::uint8_t flag) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bits = 0;
    for (int i = 0; i < count; i += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, &bytes_[i], sizeof eight);
      // The product gathers the lowest bit of each byte in the top byte.
      bits |= (((eight / flag & 0x0101'0101'0101'0101) * 0x0102'0408'1020'4080) >> 56) << i;
    }
    return bits;
  }

 private:
  std::array<std::uint8_t, count> bytes_{};
};

}  // namespace tickpath
