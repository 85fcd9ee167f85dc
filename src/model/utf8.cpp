#include "model/utf8.hpp"

#include <locale>

namespace tickpath {

std::optional<Character> first_character(std::string_view text) {
  const auto& utf8 = std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  const auto* begin = reinterpret_cast<const char8_t*>(text.data());
  const char8_t* read = begin;
  char32_t code = 0;
  char32_t* written = &code;
  std::mbstate_t state{};
  utf8.in(state, begin, begin + text.size(), read, &code, &code + 1, written);
  if (written == &code) return std::nullopt;
  return Character{code, static_cast<std::size_t>(read - begin)};
}

}  // namespace tickpath
