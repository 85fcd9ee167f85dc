#include <charconv>
#include <memory>

#include "flags.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "tickpath/planner.hpp"

namespace tickpath::cli {
namespace {

struct FieldSettings {
  Question question;
  std::optional<Tick> within;
};

// Returns whether any cell is undecided.
bool print_csv(const World& world, const Field& field) {
  constexpr std::size_t widest = std::string_view("2147483647,").size();
  Progress progress("writing");
  std::string line(widest * world.width(), ' ');
  bool undecided = false;
  for (int y = 0; y < world.height() && world.width() > 0; ++y) {
    char* end = line.data();
    for (int x = 0; x < world.width(); ++x) {
      const Tick tick = field.at({x, y});
      if (tick == Field::undecided) {
        undecided = true;
        *end++ = '?';
      } else {
        end = std::to_chars(end, end + widest, static_cast<std::int32_t>(tick)).ptr;
      }
      *end++ = ',';
    }
    end[-1] = '\n';
    print({line.data(), end});
    progress.set((y + 1.0) / world.height());
  }
  return undecided;
}

Exit field(const FieldSettings& settings) {
  const World world = settings.question.load();
  const Field arrivals = with_progress(
      "searching", [&] { return Planner(world).field(settings.question.query, settings.within); });
  return print_csv(world, arrivals) ? Exit::undecided : Exit::done;
}

}  // namespace

Command field_command() {
  const auto settings = std::make_shared<FieldSettings>();
  std::vector<Option> options = settings->question.options({"--case", "--from", "--depart", "--horizon"});
  options.push_back(
      {"--within", "N", "Look no further than N ticks after the departure",
       [settings](const std::string& text) { settings->within = parse_integer(text, 0, max_tick); }});
  return {
      "field", "Give the earliest arrival at every cell, as CSV",
      R"(One line for each row of the map: the tick, -1 where there is none, or ? where that is undecided at
the horizon. Exits 3 if any cell is ?.

Example:
  tickpath field examples/worlds/sample.txt --within 3)",
      std::move(options), [settings] { return field(*settings); }};
}

}  // namespace tickpath::cli
