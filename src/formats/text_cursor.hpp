// Reads a source character by character, keeping the line and the column.
#pragma once

#include <cstdint>
#include <string>

#include "formats/source.hpp"
#include "tickpath/error.hpp"

namespace tickpath {

// LF, CRLF and CR all end a line. It looks ahead only within a character, so it never waits in vain.
class TextCursor {
 public:
  static constexpr int end = -1;

  TextCursor(Source& source, std::int64_t line) : source_(source), line_(line) {}

  // The next byte, or `end`.
  int peek() { return source_.want(1) ? static_cast<unsigned char>(source_.ready().front()) : end; }
  bool at_line_end() { return peek() == '\n' || peek() == '\r' || peek() == end || peek() == ctrl_z; }
  bool at_digit() { return peek() >= '0' && peek() <= '9'; }
  // A dash before a digit, which is then no stair.
  bool at_negative_number() {
    return peek() == '-' && source_.want(2) && source_.ready()[1] >= '0' && source_.ready()[1] <= '9';
  }

  // Moves over one character that is no line end.
  void advance(std::size_t bytes = 1) {
    source_.consume(bytes);
    ++column_;
    last_ = 0;
  }
  // Moves over text that another reader has taken, which ends with an LF.
  void advance_lines(std::size_t bytes, std::int64_t lines) {
    source_.consume(bytes);
    line_ += lines;
    column_ = 1;
    last_ = '\n';
  }

  // Spaces, tabs and no-break spaces.
  void skip_spaces() {
    if (const int byte = peek(); byte == ' ' || byte == '\t' || byte >= 0x80) skip_some_spaces();
  }
  // Also line ends, byte-order marks and a final Ctrl-Z. False at the end of the text.
  bool skip_blank();
  // The next character in words, with a hint if it looks like a cell.
  std::string describe_next();

  std::int64_t line() const { return line_; }
  bool follows_line_feed() const { return last_ == '\n'; }
  Place place() const { return {source_.name(), line_, column_}; }

 private:
  static constexpr int ctrl_z = 0x1a;

  bool at(std::string_view character);
  void skip_some_spaces();

  Source& source_;
  std::int64_t line_;
  std::int64_t column_ = 1;
  int last_ = 0;  // the byte before, if it ended a line
};

}  // namespace tickpath
