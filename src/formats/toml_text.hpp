// What the world reader needs to know about TOML text that toml++ does not tell.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tickpath/error.hpp"

namespace tickpath {

// Where a byte of a string's value is written, given the place of the string's opening quote.
Place place_in_string(std::string_view text, Place quote, std::size_t index);

// toml++ takes some 300 bytes for each corner of a path, many times what the world does. So each
// [[patrol]] table is parsed on its own, after an outline of the file in which those tables are empty.
struct Outline {
  struct Table {
    std::string_view text;
    std::int64_t line;
  };

  explicit Outline(std::string_view whole);

  std::string text;  // with every line where it was
  std::vector<Table> patrols;
};

}  // namespace tickpath
