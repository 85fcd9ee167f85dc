// What one cell shows at each tick.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tickpath/cell.hpp"

namespace tickpath {

// A schedule as a world file writes it: symbols, where x{n} stands for n of x.
struct ScheduleText {
  std::string once{};  // played first
  std::string loop{};  // played for ever after
  Tick offset = 0;     // the loop starts this many ticks in

  friend bool operator==(const ScheduleText&, const ScheduleText&) = default;
};

// Immutable and cheap to copy. Memory follows the text, not the ticks.
class Schedule {
 public:
  static constexpr Tick forever = Tick{1} << 60;

  // The symbol stays the same up to and including tick `last`, which may be `forever`.
  struct Run {
    Symbol symbol;
    Tick last;
  };

  // Throws Error. Its column, if not 0, counts within the faulty part: `once` on line 1, `loop` on line 2.
  explicit Schedule(ScheduleText text);

  // What the symbol means in a map: floor and walls never change, and stairs turn every tick.
  static const Schedule& plain(Symbol symbol);

  // These take time logarithmic in the length of the text. Ticks are not negative.
  Symbol at(Tick tick) const { return run_at(tick).symbol; }
  Run run_at(Tick tick) const;

  // Whether the symbol shows at `from` or at any later tick.
  bool shows(Symbol symbol, Tick from = 0) const;
  // The map symbol that behaves like this schedule, if there is one.
  std::optional<Symbol> as_plain() const;

  const ScheduleText& text() const;
  Tick once_length() const;
  Tick loop_length() const;

 private:
  struct Runs;
  std::shared_ptr<const Runs> runs_;
};

}  // namespace tickpath
