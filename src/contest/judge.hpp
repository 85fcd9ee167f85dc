// Runs the program on some cases, and rules on what it did.
#pragma once

#include <optional>

#include "contest/map.hpp"
#include "contest/process.hpp"

namespace tickpath::contest {

// The pieces of the text between white space.
std::vector<std::string_view> tokens(std::string_view text);

struct Trial : Run {
  Cases cases{};
  std::vector<Tick> right{};
  std::size_t agreed = 0;  // how many cases were answered correctly before the first that was not

  bool failed() const { return ruling != Ruling::accepted; }
  bool over_limit() const { return ruling == Ruling::time_limit || ruling == Ruling::memory_limit; }
};

class Judge {
 public:
  explicit Judge(const StressOptions& options);

  Trial run(Cases cases) { return run(std::move(cases), limits_); }
  bool passes(Cases cases) { return !run(std::move(cases)).failed(); }

  // Narrows a failed run down to few cases. Nothing if it broke a limit only by having too many.
  std::optional<Trial> isolate(Trial trial);
  // A judge that waits only a little longer than any good run has taken. Its time-outs are mere suspicions.
  Judge hurried() const;

  const StressOptions& options() const { return *options_; }
  std::string expected(Tick right) const {
    return right < 0 ? *options_->unreachable : std::to_string(right);
  }
  // The quickest run so far, which is about what it costs to start the program.
  double start_seconds() const { return quickest_; }

 private:
  Trial run(Cases cases, Limits limits);

  const StressOptions* options_;
  Limits limits_;
  double quickest_;
  double slowest_pass_ = 0;
};

}  // namespace tickpath::contest
