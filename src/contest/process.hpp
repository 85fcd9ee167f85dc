// One run of somebody's program.
#pragma once

#include <string>
#include <vector>

#include "contest/warden.hpp"

namespace tickpath::contest {

struct Run : Termination {
  std::string output{};
  std::string errors{};  // the end of its standard error
  bool read_input = false;
};

inline constexpr std::size_t output_limit = 1 << 20;

// The input is a file, as it is at the judge. Throws Error if the program cannot be started.
Run run_program(const std::vector<std::string>& command, std::string_view input, Limits limits);

}  // namespace tickpath::contest
