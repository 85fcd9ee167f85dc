#include "tickpath/error.hpp"

#include "model/utf8.hpp"

namespace tickpath {
namespace {

std::string prefix(const Place& place) {
  if (place.file.empty()) return "";
  std::string text = place.file;
  if (place.line > 0) text += ':' + std::to_string(place.line);
  if (place.line > 0 && place.column > 0) text += ':' + std::to_string(place.column);
  return text + ": ";
}

bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7f && code < 0xa0); }

}  // namespace

Error::Error(std::string cause, Place place)
    : std::runtime_error(printable(prefix(place) + cause)),
      cause_(std::move(cause)),
      place_(std::move(place)) {}

std::string printable(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string result;
  while (!text.empty()) {
    const auto character = first_character(text);
    if (character && !is_control(character->code)) {
      result += text.substr(0, character->bytes);
      text.remove_prefix(character->bytes);
    } else {
      const auto byte = static_cast<unsigned char>(text.front());
      result += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
      text.remove_prefix(1);
    }
  }
  return result;
}

}  // namespace tickpath
