#include "formats/toml_outline.hpp"

#include <algorithm>

namespace tickpath {
namespace {

// Each of these takes something off the front of the text. After a false or empty result, the text is of
// no further use, except that `take` leaves it alone.

bool take(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

bool take_line_end(std::string_view& text) { return take(text, "\n") || take(text, "\r\n"); }

void skip_blanks(std::string_view& text) {
  while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) text.remove_prefix(1);
}

// Punctuation in a list, and the white space after it.
bool take_mark(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(1);
  do skip_blanks(text);
  while (take_line_end(text));
  return true;
}

bool take_number(std::string_view& text, int& number) {
  constexpr std::size_t most_digits = 9;
  std::size_t digits = 0;
  for (number = 0; digits < std::min(most_digits, text.size()); ++digits) {
    if (text[digits] < '0' || text[digits] > '9') break;
    number = 10 * number + (text[digits] - '0');
    if (number == 0 && digits == 0) return take(text, "0");  // no digit may follow
  }
  text.remove_prefix(digits);
  return digits > 0;
}

bool take_corner(std::string_view& text, Cell& corner) {
  return take_mark(text, '[') && take_number(text, corner.x) && take_mark(text, ',') &&
         take_number(text, corner.y) && take_mark(text, ']');
}

// A list of [x, y] in decimal, without comments.
template <class Visitor>
std::optional<std::string_view> take_path(std::string_view& text, const Visitor& visit) {
  const std::string_view start = text;
  if (!take_mark(text, '[')) return std::nullopt;
  for (Cell corner; !text.starts_with(']');) {
    if (!take_corner(text, corner)) return std::nullopt;
    visit(corner);
    if (!take_mark(text, ',')) break;
  }
  if (!take(text, "]")) return std::nullopt;
  return start.substr(0, start.size() - text.size());
}

// A multi-line string of printable ASCII, without quotes of its own kind or backslashes.
std::optional<std::string_view> take_rows(std::string_view& text) {
  const std::string_view quotes = text.starts_with('"') ? R"(""")" : "'''";
  if (!take(text, quotes) || !take_line_end(text)) return std::nullopt;
  const std::string_view rows = text.substr(0, text.find(quotes.front()));
  text.remove_prefix(rows.size());
  if (!take(text, quotes)) return std::nullopt;
  // No branches, so that it is vectorised. The closing quote is there to be looked at after the last byte.
  std::uint8_t unusual = 0;
  for (const char& byte : rows) {
    const auto flag = [](bool value) { return static_cast<std::uint8_t>(value); };
    const std::uint8_t ends_line = flag(byte == '\n') | (flag(byte == '\r') & flag((&byte)[1] == '\n'));
    unusual |= flag(byte == '\\') | (flag(static_cast<std::uint8_t>(byte - ' ') > '~' - ' ') ^ ends_line);
  }
  return unusual == 0 ? std::optional(rows) : std::nullopt;
}

void skip_string(std::string_view& text) {
  const char quote = text.front();
  const std::string quotes(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);
  text.remove_prefix(quotes.size());
  while (!text.empty() && !take(text, quotes)) {
    text.remove_prefix(quote == '"' && text.front() == '\\' && text.size() > 1 ? 2 : 1);
  }
  // A multi-line string may end in quotes of its own.
  while (quotes.size() == 3 && text.starts_with(quote)) text.remove_prefix(1);
}

// Up to the next line that starts outside a string. False, and part of the way, at a key with so many dots
// that toml++ would run out of stack on its nested tables.
bool skip_statement(std::string_view& text) {
  constexpr int most_dots = 256;
  for (int dots = 0; !text.empty() && !take(text, "\n");) {
    const char byte = text.front();
    if (byte == '"' || byte == '\'') {
      skip_string(text);
    } else {
      text.remove_prefix(byte == '#' ? std::min(text.size(), text.find('\n')) : 1);
      if (byte == '.' && ++dots > most_dots) return false;
    }
  }
  return true;
}

}  // namespace

Outline::Outline(std::string_view file) {
  // A text that stops at a dot is never valid, so toml++ reports that place or an earlier one.
  for (bool whole = true; whole && !file.empty();) {
    lift(file);
    const std::string_view start = file;
    whole = skip_statement(file);
    keep(start.substr(0, start.size() - file.size()));
  }
}

std::optional<std::string_view> Outline::lifted_from(std::int64_t line) const {
  const auto found = lifted_.find(line);
  return found == lifted_.end() ? std::nullopt : std::optional(found->second);
}

// Takes a `map` or a `path` that has its lines to itself, so that no mistake changes its column.
void Outline::lift(std::string_view& rest) {
  std::string_view text = rest;
  skip_blanks(text);
  const bool is_map = take(text, "map");
  if (!is_map && !take(text, "path")) return;
  skip_blanks(text);
  if (!take(text, "=")) return;
  skip_blanks(text);
  const std::string_view key = rest.substr(0, rest.size() - text.size());
  const auto bulk = is_map ? take_rows(text) : take_path(text, [](Cell /*corner*/) {});
  std::string_view after = text;
  skip_blanks(after);
  if (take(after, "#")) {
    while (!after.empty() && after.front() >= ' ' && after.front() <= '~') after.remove_prefix(1);
  }
  if (!bulk || !(after.empty() || take_line_end(after))) return;

  const std::string_view value = rest.substr(key.size(), rest.size() - key.size() - text.size());
  lifted_.emplace(line_, *bulk);
  keep(key);
  keep(is_map ? "'''" : "[");
  keep(std::string(std::count(value.begin(), value.end(), '\n'), '\n'));
  keep(is_map ? "'''" : "]");
  rest = text;
}

void Outline::keep(std::string_view part) {
  text_ += part;
  line_ += std::count(part.begin(), part.end(), '\n');
}

std::vector<Cell> corners_of(std::string_view path) {
  std::vector<Cell> corners;
  take_path(path, [&](Cell corner) { corners.push_back(corner); });
  return corners;
}

}  // namespace tickpath
