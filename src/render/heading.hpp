// One tick's move, in words and as an arrow.
#pragma once

#include <array>
#include <string_view>

#include "tickpath/route.hpp"

namespace tickpath {

struct Heading {
  const char* name;
  char arrow;
};

inline Heading heading(Cell each) {
  constexpr std::array<Heading, 5> headings{
      {{"up", '^'}, {"down", 'v'}, {"left", '<'}, {"right", '>'}, {"", 'w'}}};
  return headings.at(std::string_view("UDLRW").find(move_letter(each)));
}

inline bool crosses(Cell each) { return distance({}, each) == 2; }

}  // namespace tickpath
