// The process that stands between us and a program under test. It adopts the program's orphans, so nothing
// escapes it by leaving a process group or outliving a parent, and it cleans up even if we are killed.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "tickpath/stress.hpp"

namespace tickpath::contest {

struct Limits {
  double seconds = 0;
  std::int64_t bytes = 0;  // resident
};

struct Termination {
  int start_error = 0;               // an errno value, if it never ran
  Ruling ruling = Ruling::accepted;  // as far as can be told without its output
  int status = 0;                    // as from wait()
  double seconds = 0;
  std::int64_t bytes = 0;  // the most that was seen resident
};

// Call only in a freshly forked process. Runs the command on three standard streams until it ends, breaks
// a limit, or the other end of the pipe `lifeline` closes. Then kills all that is left of it.
Termination supervise(const std::vector<std::string>& command, std::array<int, 3> streams, int lifeline,
                      Limits limits);

}  // namespace tickpath::contest
