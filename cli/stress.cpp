#include "tickpath/stress.hpp"

#include <memory>

#include "contest_flags.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace tickpath::cli {
namespace {

struct StressFlags {
  StressOptions options;
  std::optional<std::string> save;
};

std::optional<Fault> find_fault(StressOptions options) {
  Progress progress("testing");
  options.progress = [&](double share) { progress.set(share); };
  return stress(options);
}

Exit run_stress(const StressFlags& flags) {
  const std::optional<Fault> fault = find_fault(flags.options);
  if (!fault) {
    print("Passed " + count_of_cases(flags.options.count) + ".\n");
    return Exit::done;
  }
  print_now(fault->explanation);
  if (flags.save) write_file(*flags.save, fault->input);
  return Exit::no;
}

}  // namespace

Command stress_command() {
  using Text = const std::string&;
  const auto flags = std::make_shared<StressFlags>();
  StressOptions& options = flags->options;
  return {"stress",
          "Find the smallest case that an HDU 1180 solution gets wrong, and say why",
          R"(The program reads cases on standard input until it ends, and prints an answer for each.
This is no sandbox: the program can do anything that you can.
Exit status: 0 it passed, 1 it has a fault, 2 it could not be started.

Examples:
  tickpath stress -- ./my_solution
  tickpath stress --save small.txt -- python3 sol.py
  tickpath stress --time-limit 2 --memory-limit 256 -- java Main)",
          {{"COMMAND", "", "After --, the program and its arguments; no shell reads them",
            [&options](Text word) { options.command.push_back(word); }, Option::Times::one_or_more},
           seed_option(options.seed),
           {"--count", "K", "How many cases to try (default: 10000)",
            [&options](Text text) { options.count = parse_integer(text, 1, INT64_MAX); }},
           {"--time-limit", "SECONDS", "For a run with one case (default: 1)",
            [&options](Text text) { options.time_limit = parse_decimal(text, 0.001, 3600); }},
           {"--memory-limit", "MB", "Resident, in all of its processes (default: 64)",
            [&options](Text text) { options.memory_limit = parse_integer(text, 1, 1 << 20); }},
           {"--save", "FILE", "Write the shrunk input there", [flags](Text text) { flags->save = text; }},
           {"--unreachable", "TEXT", "Also try cases with no route, and expect TEXT for them",
            [&options](Text text) { options.unreachable = text; }}},
          [flags] { return run_stress(*flags); }};
}

}  // namespace tickpath::cli
