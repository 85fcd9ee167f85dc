#include <filesystem>
#include <memory>

#include "flags.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "tickpath/batch.hpp"
#include "tickpath/error.hpp"
#include "tickpath/formats.hpp"

namespace tickpath::cli {
namespace {

struct SolveSettings {
  std::vector<std::string> paths;
  BatchOptions batch;
};

// Only a regular file can be read a second time.
bool holds_a_world(const std::string& path) {
  std::error_code ignored;
  if (path == "-" || !std::filesystem::is_regular_file(path, ignored)) return false;
  try {
    load_world(path);
    return true;
  } catch (const Error&) {
    return false;
  }
}

void solve_one(const std::string& path, BatchOptions batch) {
  Progress progress("solving", path);
  batch.progress = [&](double share) { progress.set(share); };
  bool answered = false;
  const auto sink = [&](std::string_view lines) {
    answered |= !lines.empty();
    print_now(lines);
  };
  try {
    solve_file(path, sink, batch);
  } catch (const Error&) {
    if (answered || !holds_a_world(path)) throw;
    throw Error("this is a Moving AI map or a world file; expected judge text, so try 'tickpath route'",
                {path, 1, 1});
  }
}

Exit solve(const SolveSettings& settings) {
  if (settings.paths.empty()) solve_one("-", settings.batch);
  for (const std::string& path : settings.paths) solve_one(path, settings.batch);
  return Exit::done;
}

}  // namespace

Command solve_command() {
  const auto settings = std::make_shared<SolveSettings>();
  return {
      "solve",
      "Answer HDU 1180 cases, one line each",
      R"(Each case is 'M N' and M rows of N cells: . floor, * wall, S start, T target, and the stairs
| and -, which turn after every tick. The answer is the earliest tick on T.

Example:
  printf '1 3\nS|T\n' | tickpath solve)",
      {{"FILE", "", "Judge text; none or - is standard input",
        [settings](const std::string& path) { settings->paths.push_back(path); }, Option::Times::any_number},
       {"--unreachable", "TEXT", "The answer when there is no route (default: -1)",
        [settings](const std::string& text) {
          if (text.find_first_of("\r\n") != std::string::npos) throw Error("expected one line of text");
          settings->batch.unreachable = text;
        }},
       threads_option(settings->batch.threads)},
      [settings] { return solve(*settings); }};
}

}  // namespace tickpath::cli
