// Nearly all of a large world file is its map and its paths. toml++ decodes those a character at a time and
// keeps some 300 bytes for each corner, so where they are plainly written they are lifted out first.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tickpath/cell.hpp"

namespace tickpath {

// Lifts out only what is certainly valid TOML, and leaves every judgement on the rest to toml++.
class Outline {
 public:
  // The file must outlive the outline.
  explicit Outline(std::string_view file);

  // The file with those values empty, and all else on the line and in the column where it was.
  const std::string& text() const { return text_; }
  // The value that started on this line, if it was lifted out: a map's rows, or a path with its brackets.
  std::optional<std::string_view> lifted_from(std::int64_t line) const;

 private:
  void lift(std::string_view& rest);
  void keep(std::string_view part);

  std::string text_;
  std::int64_t line_ = 1;
  std::unordered_map<std::int64_t, std::string_view> lifted_;
};

// Of a path that an outline lifted out.
std::vector<Cell> corners_of(std::string_view path);

}  // namespace tickpath
