#include "contest/evidence.hpp"

#include <algorithm>
#include <charconv>

#include "contest/stopwatch.hpp"

namespace tickpath::contest {
namespace {

Observation read_answer(const Map& map, std::string_view token) {
  int answer = 0;
  const char* end = token.data() + token.size();
  const bool number = std::from_chars(token.data(), end, answer).ptr == end;
  return {map, number && answer > 0 && answer <= 3 * map.area() ? answer : never};
}

// Empty unless the program ended well, with one token for each case.
std::vector<std::string_view> answers_of(const Trial& trial) {
  std::vector<std::string_view> answers = tokens(trial.output);
  const bool ended_well = !trial.failed() || trial.ruling == Ruling::wrong_answer;
  if (!ended_well || answers.size() != trial.cases.size()) answers.clear();
  return answers;
}

}  // namespace

Observation observe(const Trial& trial) {
  const std::vector<std::string_view> answers = answers_of(trial);
  return answers.empty() ? Observation{trial.cases.front(), never}
                         : read_answer(trial.cases.front(), answers[0]);
}

Cases probes(Maker& maker, int count, bool square) {
  std::vector<const Mistake*> traps;
  for (const Mistake& mistake : known_mistakes()) {
    if (mistake.sign == Mistake::Sign::rule) traps.push_back(&mistake);
    // These traps spring only when a tie goes the wrong way, so more are needed.
    if (mistake.sign == Mistake::Sign::order) traps.insert(traps.end(), 2, &mistake);
  }
  traps.resize(traps.size() + 6);
  Cases cases;
  for (int i = 0; i < count; ++i) {
    Recipe recipe{.trap = traps[i % traps.size()], .most_area = 150};
    if (const int side = 2 + i % 19; square) recipe.size = {side, side};
    cases.push_back(maker.make_or_settle(recipe, square ? 30 : 300));
  }
  return cases;
}

std::vector<Observation> observe_all(Judge& judge, const Cases& cases) {
  constexpr std::size_t largest_batch = 128;
  const Stopwatch clock;
  std::vector<Observation> seen;
  std::size_t batch = largest_batch;
  int time_outs = 0;
  for (int runs = 0; seen.size() < cases.size() && time_outs < 4 && (runs < 150 || clock.seconds() < 0.4);
       ++runs) {
    const Map* first = cases.data() + seen.size();
    batch = std::min(batch, cases.size() - seen.size());
    const Trial trial = judge.run({first, first + batch});
    const std::vector<std::string_view> answers = answers_of(trial);
    time_outs += trial.ruling == Ruling::time_limit ? 1 : 0;
    // A case that gets no answer, or two, puts the rest out of step. Small runs find out which it was.
    if (batch == 1) seen.push_back(observe(trial));
    for (std::size_t i = 0; batch > 1 && i < answers.size(); ++i)
      seen.push_back(read_answer(first[i], answers[i]));
    batch = answers.empty() ? (batch + 7) / 8 : std::min(2 * batch, largest_batch);
  }
  return seen;
}

}  // namespace tickpath::contest
