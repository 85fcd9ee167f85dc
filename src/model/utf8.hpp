#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace tickpath {

struct Character {
  char32_t code;
  std::size_t bytes;
};

// The character that the text starts with, if that is valid UTF-8.
std::optional<Character> first_character(std::string_view text);

}  // namespace tickpath
