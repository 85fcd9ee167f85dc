// Finds out why a program for HDU 1180 is wrong. Linux only, and no sandbox: the program runs with all of
// the caller's rights.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickpath {

struct StressOptions {
  std::vector<std::string> command{};  // a program and its arguments; no shell reads them
  std::uint64_t seed = 1;
  std::int64_t count = 10'000;
  double time_limit = 1;                     // seconds on the clock, for a run with one case
  std::int64_t memory_limit = 64;            // MB resident, in all of its processes
  std::optional<std::string> unreachable{};  // also try unsolvable cases, and expect this for them
  // The share of the cases that have passed, then -1 while a fault is shrunk and explained.
  std::function<void(double share)> progress{};
};

enum class Ruling {
  accepted,
  wrong_answer,
  crash,  // a signal, or an exit status other than 0
  time_limit,
  memory_limit,
  output_limit,
  stray_process,  // it ended, but something that it started did not
};

struct Fault {
  Ruling ruling = Ruling::accepted;
  std::string input{};                       // shrunk, and legal judge text
  std::vector<std::string_view> mistakes{};  // the known ones that it behaves like, named as in case_kinds()
  std::string explanation{};                 // whole lines, safe to print on a terminal
};

// Nothing if the program passes every case. Throws Error if it cannot be started. Whatever it starts is
// gone by the time this returns, and before SIGINT, SIGTERM, SIGHUP or SIGQUIT reaches the calling thread.
std::optional<Fault> stress(const StressOptions& options);

}  // namespace tickpath
