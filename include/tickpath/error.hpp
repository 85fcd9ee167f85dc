// The one error type: bad input, a limit, or a failed read.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tickpath {

// Lines and columns count from 1, columns in characters. An empty file name or a 0 means "none".
struct Place {
  std::string file{};
  std::int64_t line = 0;
  std::int64_t column = 0;
};

// what() reads "FILE:LINE:COLUMN: cause", and is safe to print on a terminal.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string cause, Place place = {});

  const std::string& cause() const { return cause_; }
  const Place& place() const { return place_; }

 private:
  std::string cause_;
  Place place_;
};

// The text with control characters and invalid UTF-8 written as \xNN.
std::string printable(std::string_view text);

}  // namespace tickpath
