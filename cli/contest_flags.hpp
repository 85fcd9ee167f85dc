// The flags that generate, validate and stress share.
#pragma once

#include "flags.hpp"
#include "tickpath/contest.hpp"

namespace tickpath::cli {

inline CaseSize parse_size(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string::npos)
    throw Error("expected MxN, rows and columns, such as 20x20, not '" + text + "'");
  const auto side = [](const std::string& digits) {
    return static_cast<int>(parse_integer(digits, 1, max_side));
  };
  return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

inline Option seed_option(std::uint64_t& seed) {
  return {"--seed", "N", "Another seed gives other cases (default: 1)",
          [&seed](const std::string& text) { seed = parse_integer(text, 0, INT64_MAX); }};
}

inline std::string count_of_cases(std::int64_t count) {
  return std::to_string(count) + (count == 1 ? " case" : " cases");
}

}  // namespace tickpath::cli
