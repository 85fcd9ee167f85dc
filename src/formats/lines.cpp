#include "formats/lines.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "model/utf8.hpp"

namespace tickpath {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 20;

bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

std::size_t first_size(std::string_view text) {
  return first_character(text).value_or(Character{0, 1}).bytes;
}

// The digits of a whole number that is written with an exponent, as 1.25e+02 is. Empty for any other text.
std::string without_exponent(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE");
  const std::size_t point = std::min(mark, text.find('.'));
  std::string_view exponent = text.substr(mark + 1);
  if (exponent.starts_with('+')) exponent.remove_prefix(1);
  std::uint8_t shift = 0;
  const auto [end, error] = std::from_chars(exponent.data(), exponent.data() + exponent.size(), shift);
  if (point == 0 || error != std::errc() || end != exponent.data() + exponent.size()) return "";
  std::string digits(text.substr(0, mark));
  digits.erase(point, 1);
  const bool whole = digits.find_first_not_of('0', point + shift) == std::string::npos;
  digits.resize(point + shift, '0');
  return whole && digits.find('.') == std::string::npos ? digits : "";
}

}  // namespace

// The length of the line at the start of the source, once all of it is ready.
std::size_t Lines::find_end() {
  // Short strides keep the search for one kind of line end from running far past the other.
  constexpr std::size_t stride = 1024;
  std::size_t seen = 0;
  while (source_.want(seen + 1)) {
    const std::string_view part = source_.ready().substr(seen, stride);
    const std::string_view to_feed = part.substr(0, part.find('\n'));
    const std::size_t length = std::min(to_feed.size(), to_feed.find('\r'));
    seen += length;
    if (length < part.size()) break;
    if (seen > longest_line) fail_at_end("the line is past the limit of 1048576 bytes");
  }
  return seen;
}

std::optional<std::string_view> Lines::next() {
  if (after_return_ && source_.want(1) && source_.ready().front() == '\n') source_.consume(1);
  after_return_ = false;
  if (!source_.want(1)) return std::nullopt;
  const std::size_t length = find_end();
  const std::string_view ready = source_.ready();
  line_ = ready.substr(0, length);
  after_return_ = ready.substr(length).starts_with('\r');
  source_.consume(std::min(length + 1, ready.size()));
  if (++number_ == 1 && (line_.starts_with("\xff\xfe") || line_.starts_with("\xfe\xff") ||
                         line_.substr(0, 2).find('\0') != std::string_view::npos)) {
    fail("the file is UTF-16; expected UTF-8", line_);
  }
  // Files joined end to end have a mark on later lines too.
  if (line_.starts_with(byte_order_mark)) line_.remove_prefix(byte_order_mark.size());
  if (length == ready.size() && line_.ends_with('\x1a')) line_.remove_suffix(1);
  return line_;
}

void Lines::fail(std::string cause, std::string_view part) const {
  const std::int64_t column = count_characters(line_.substr(0, part.data() - line_.data())) + 1;
  throw Error(std::move(cause), {source_.name(), number_, column});
}

void Lines::fail_at_end(std::string cause) const {
  throw Error(std::move(cause), {source_.name(), number_ + 1, 1});
}

std::string_view trim_start(std::string_view text) {
  while (!text.empty() && (is_blank(text.front()) || text.starts_with(no_break_space))) {
    text.remove_prefix(is_blank(text.front()) ? 1 : no_break_space.size());
  }
  return text;
}

std::string_view trim(std::string_view text) {
  text = trim_start(text);
  while (!text.empty() && (is_blank(text.back()) || text.ends_with(no_break_space))) {
    text.remove_suffix(is_blank(text.back()) ? 1 : no_break_space.size());
  }
  return text;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view start = text = trim_start(text);
  while (!text.empty() && !is_blank(text.front()) && !text.starts_with(no_break_space)) text.remove_prefix(1);
  return start.substr(0, start.size() - text.size());
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& byte : result) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  return result;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::string digits;
  if (std::any_of(text.begin(), text.end(), [](char byte) { return byte == 'e' || byte == 'E'; })) {
    text = digits = without_exponent(text);
  }
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  // 1.000 may be a thousand, so only one or two zeros may follow a point.
  const std::string_view rest = text.substr(end - text.data());
  if (error == std::errc::invalid_argument || !(rest.empty() || rest == ".0" || rest == ".00"))
    return std::nullopt;
  if (error == std::errc::result_out_of_range) return text.starts_with('-') ? INT64_MIN : INT64_MAX;
  return value;
}

std::int64_t count_characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::size_t kept = 0;
  while (kept < std::min(longest, text.size())) kept += first_size(text.substr(kept));
  return '\'' + std::string(text.substr(0, kept)) + (kept < text.size() ? "...'" : "'");
}

std::string quote_first_character(std::string_view text) { return quote(text.substr(0, first_size(text))); }

std::string outside(const World& world, std::int64_t x, std::int64_t y) {
  return std::to_string(x) + ',' + std::to_string(y) + " is outside the map; expected x from 0 to " +
         std::to_string(world.width() - 1) + " and y from 0 to " + std::to_string(world.height() - 1);
}

}  // namespace tickpath
