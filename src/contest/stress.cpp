#include "tickpath/stress.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cmath>

#include "contest/diagnose.hpp"
#include "contest/explain.hpp"
#include "contest/maker.hpp"
#include "contest/shrink.hpp"

namespace tickpath {
namespace {

using namespace contest;

// Tiny maps come first, because a fault that shows on one is nearly shrunk already. So do most of the
// traps, which are slow to find.
Map nth_case(Maker& maker, std::int64_t index, bool allow_unreachable) {
  if (index == 0) return Map::of_rows({"ST"});
  Recipe recipe;
  if (index < 1200) recipe.most_area = index < 20 ? 6 : index < 400 ? 12 : index < 700 ? 20 : 64;
  const std::int64_t trap_every = index < 2000 ? 3 : 30;
  if (index % trap_every == 0) {
    recipe.trap = &known_mistakes()[index / trap_every % known_mistakes().size()];
    return maker.make_or_settle(recipe, 300);
  }
  recipe.maze = index % 8 == 1;
  recipe.allow_unreachable = allow_unreachable && index % 4 == 2;
  if (index >= 1200 && index % 5 == 1) recipe.size = judge_limit;
  return maker.make(recipe);
}

// How many cases go into each run: as many as fit well within the limits.
class Pacer {
 public:
  std::int64_t batch() const { return batch_; }

  void learn(const Judge& judge, const Trial& trial) {
    if (trial.over_limit()) ceiling_ = std::max<std::int64_t>(1, batch_ / 2);
    const double spare = judge.options().time_limit - judge.start_seconds();
    const double used = std::max(trial.seconds - judge.start_seconds(), 1e-6);
    const double growth = std::min(4.0, spare / 3 / used);
    batch_ =
        std::min(std::max<std::int64_t>(2, std::llround(growth * static_cast<double>(batch_))), ceiling_);
  }

 private:
  std::int64_t batch_ = 1;
  std::int64_t ceiling_ = 2000;
};

// Hunting down a hang with the whole time limit would be slow. So a hurried judge takes the step first, and
// what it finds counts if the real limit confirms it.
template <class Step>
std::optional<Trial> narrow(Judge& judge, Trial trial, const Step& step) {
  if (trial.ruling == Ruling::time_limit) {
    Judge hurried = judge.hurried();
    if (const std::optional<Trial> suspect = step(hurried, trial)) {
      if (trial.cases.size() == 1 && to_text(suspect->cases) == to_text(trial.cases)) return trial;
      if (Trial confirmed = judge.run(suspect->cases); confirmed.failed()) {
        if (std::optional<Trial> fault = judge.isolate(std::move(confirmed))) return fault;
      }
    }
  }
  return step(judge, std::move(trial));
}

// By convention, `env` and the dynamic loader end with these when they cannot start a program.
void check_started(const Trial& trial, const std::string& program) {
  const int status = WIFEXITED(trial.status) ? WEXITSTATUS(trial.status) : 0;
  if ((status != 126 && status != 127) || trial.read_input || trial.errors.empty()) return;
  throw Error("cannot start '" + program + "': " + trial.errors.substr(0, trial.errors.find('\n')));
}

Fault investigate(Judge& judge, Trial trial) {
  const Trial fault = *narrow(judge, std::move(trial), [](Judge& by, Trial failed) {
    return std::optional(shrink(by, std::move(failed)));
  });
  Judge examiner = fault.ruling == Ruling::time_limit ? judge.hurried() : judge;
  const std::vector<const Mistake*> mistakes = diagnose(examiner, fault);
  Fault result{fault.ruling, to_text(fault.cases), {}, explain(judge, fault, mistakes)};
  for (const Mistake* mistake : mistakes) result.mistakes.push_back(mistake->name);
  return result;
}

}  // namespace

std::optional<Fault> stress(const StressOptions& options) {
  if (options.command.empty()) throw Error("there is no command to run");
  const auto report = [&](double share) {
    if (options.progress) options.progress(share);
  };
  Judge judge(options);
  Maker maker(options.seed);
  Pacer pacer;
  for (std::int64_t made = 0; made < options.count;) {
    Cases cases;
    for (; std::ssize(cases) < pacer.batch() && made < options.count; ++made) {
      cases.push_back(nth_case(maker, made, options.unreachable.has_value()));
    }
    Trial trial = judge.run(std::move(cases));
    if (made == 1) check_started(trial, options.command.front());
    pacer.learn(judge, trial);
    if (trial.failed()) {
      const auto isolate = [](Judge& by, Trial failed) { return by.isolate(std::move(failed)); };
      if (std::optional<Trial> fault = narrow(judge, std::move(trial), isolate)) {
        report(-1);
        return investigate(judge, std::move(*fault));
      }
    }
    report(static_cast<double>(made) / static_cast<double>(options.count));
  }
  return std::nullopt;
}

}  // namespace tickpath
