#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace tickpath {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
inline constexpr std::string_view no_break_space = "\xc2\xa0";

struct Character {
  char32_t code;
  std::size_t bytes;
};

// The character that the text starts with, if that is valid UTF-8.
std::optional<Character> first_character(std::string_view text);

}  // namespace tickpath
