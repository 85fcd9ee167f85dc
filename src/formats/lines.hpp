// Text a line at a time, however its lines end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/source.hpp"
#include "tickpath/error.hpp"
#include "tickpath/world.hpp"

namespace tickpath {

class Lines {
 public:
  explicit Lines(Source& source) : source_(source) {}

  // The next line without its end, valid until the next call. Never waits for more than that line.
  // Throws Error for UTF-16 and for an endless line.
  std::optional<std::string_view> next();

  // Throws Error at the start of `part`, which lies in the current line.
  [[noreturn]] void fail(std::string cause, std::string_view part) const;
  // Throws Error on the line after the last.
  [[noreturn]] void fail_at_end(std::string cause) const;
  std::int64_t number() const { return number_; }

 private:
  std::size_t find_end();

  Source& source_;
  std::string_view line_;
  std::int64_t number_ = 0;
  bool after_return_ = false;
};

// Without the spaces, tabs and no-break spaces before it, or on both sides.
std::string_view trim_start(std::string_view text);
std::string_view trim(std::string_view text);
// Takes the first run of anything else off the text. Empty if there is none.
std::string_view take_word(std::string_view& text);

std::string lower_case(std::string_view text);
// A whole number in decimal, as spreadsheets and NumPy write it too: 7, +7, 7.0, 7.000e+00. Huge ones are
// clamped.
std::optional<std::int64_t> whole_number(std::string_view text);
std::int64_t count_characters(std::string_view text);

// For messages: in quotes, and cut short if long.
std::string quote(std::string_view text);
std::string quote_first_character(std::string_view text);
// Why numbers read from a file, which may not fit a Cell, are no cell of the world.
std::string outside(const World& world, std::int64_t x, std::int64_t y);

}  // namespace tickpath
