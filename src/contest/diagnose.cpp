#include "contest/diagnose.hpp"

#include <algorithm>

#include "contest/evidence.hpp"

namespace tickpath::contest {
namespace {

using Mistakes = std::vector<const Mistake*>;

// Less evidence than this is no ground for naming anything.
constexpr int least_sightings = 4;
constexpr double least_likeness = 0.75;

const Mistake* with_sign(Sign sign) {
  const auto& all = known_mistakes();
  return &*std::find_if(all.begin(), all.end(), [&](const Mistake& mistake) { return mistake.sign == sign; });
}

// How a program's answers compare with those of one model.
struct Tally {
  int wrong_alike = 0;
  int unlike = 0;

  double likeness() const { return wrong_alike / (wrong_alike + unlike + 1.0); }
};

// At most one broken rule, and at most one mistake in the order of the search.
struct Theory {
  const Mistake* rule = nullptr;
  Habits habits{};
  const Mistake* order = nullptr;

  Times answers_to(const Map& map) const {
    const int by_rule = Imitation(map, habits).answer().least;
    if (order == nullptr) return {by_rule, by_rule};
    Habits both = habits;
    both.keeps = order->models.front().keeps;
    return {by_rule, Imitation(map, both).answer().most};
  }

  bool allows(const std::vector<Observation>& evidence) const {
    return std::all_of(evidence.begin(), evidence.end(), [&](const Observation& seen) {
      const Times allowed = answers_to(seen.map);
      return seen.answer >= allowed.least && seen.answer <= allowed.most;
    });
  }

  Tally tally(const std::vector<Observation>& evidence) const {
    Tally counts;
    for (const auto& [map, answer] : evidence) {
      if (answer != Imitation(map, habits).answer().least) {
        ++counts.unlike;
      } else if (answer != Imitation(map).answer().least) {
        ++counts.wrong_alike;
      }
    }
    return counts;
  }

  // Whether it allows every answer, and each of its mistakes has been seen at work.
  bool fits(const std::vector<Observation>& evidence) const {
    if (!allows(evidence)) return false;
    const auto [wrong_alike, unlike] = tally(evidence);
    return (rule == nullptr || wrong_alike >= least_sightings) &&
           (order == nullptr || unlike >= least_sightings);
  }
};

// From the one that allows least, which has no mistake, to the one that allows most.
std::vector<Theory> theories() {
  std::vector<Theory> rules(1);
  Mistakes orders{nullptr};
  for (const Mistake& mistake : known_mistakes()) {
    if (mistake.sign == Sign::order) orders.push_back(&mistake);
    if (mistake.sign != Sign::rule) continue;
    for (const Habits& habits : mistake.models) rules.push_back({&mistake, habits});
  }
  std::vector<Theory> all;
  for (const Mistake* order : orders) {
    for (const Theory& rule : rules) all.push_back({rule.rule, rule.habits, order});
  }
  return all;
}

bool may_look_outside(const Trial& fault) { return !fault.cases.back().stairs_on_edge().empty(); }

// A wall round a map changes no answer, but it keeps every stair away from the edge.
Cases walled_in(Cases cases) {
  for (Map& map : cases) {
    if (map.rows() + 2 > judge_limit.rows || map.columns() + 2 > judge_limit.columns) continue;
    Map walled({map.rows() + 2, map.columns() + 2}, '*');
    for (const int spot : map.spots())
      walled[walled.spot(map.cell(spot).x + 1, map.cell(spot).y + 1)] = map[spot];
    map = std::move(walled);
  }
  return cases;
}

// For a program that has a quirk or a rarer mistake as well.
Diagnosis closest_rule(const Trial& fault, const std::vector<Observation>& evidence) {
  Diagnosis closest;
  double best = least_likeness;
  for (const Theory& theory : theories()) {
    if (theory.order != nullptr || !theory.allows(observe(fault))) continue;
    const double likeness = theory.tally(evidence).likeness();
    if (likeness < best) continue;
    best = likeness;
    closest = {{theory.rule}, true};
  }
  return closest;
}

Diagnosis fit_a_theory(Judge& judge, const Trial& fault, Maker& maker) {
  Judge examiner = judge.expecting(fault);
  const std::vector<Observation> evidence = observe_all(examiner, probes(maker, 500, false));
  if (evidence.size() < least_observations) return {};
  for (const Theory& theory : theories()) {
    if (!theory.fits(evidence)) continue;
    Mistakes found{theory.rule, theory.order};
    std::erase(found, nullptr);
    if (theory.allows(observe(fault))) return {found};
    if (may_look_outside(fault) && theory.allows(observe(judge.run(walled_in(fault.cases))))) {
      found.push_back(with_sign(Sign::edge));
      return {found};
    }
  }
  return closest_rule(fault, evidence);
}

bool keeps_state(Judge& judge, const Trial& fault) {
  constexpr std::size_t most_runs = 20;
  std::string alone;
  for (const Map& map : std::span(fault.cases).last(std::min(fault.cases.size(), most_runs))) {
    const Trial trial = judge.run({map});
    if (trial.failed()) return false;
    alone += trial.output;
  }
  // Answers that run together, or stop after the first, speak for themselves.
  const bool stops = fault.ruling == Ruling::wrong_answer && tokens(fault.output).size() < fault.cases.size();
  return !stops && fault.output != alone;
}

bool swaps_sides(Judge& judge, const Trial& fault, Maker& maker) {
  if (fault.cases.front().rows() == fault.cases.front().columns()) return false;
  for (int round = 0; round < 3; ++round) {
    if (!judge.passes(probes(maker, 76, true))) return false;
  }
  Judge examiner = judge.expecting(fault);
  int failures = 0;
  for (int i = 0; i < 2 * least_sightings; ++i) {
    const CaseSize size = i % 2 == 0 ? CaseSize{3 + i, 9 + i} : CaseSize{9 + i, 3 + i};
    failures += examiner.passes({maker.make({.trap = with_sign(Sign::oblong), .size = size, .inland = true})})
                    ? 0
                    : 1;
  }
  return failures >= least_sightings;
}

bool queues_waits(Judge& judge, const Trial& fault) {
  if (!fault.over_limit()) return false;
  Map map = fault.cases.front();
  const Imitation search(map);
  const bool piles_up = search.piled_waits(false) > 10'000;
  // A wait that is queued with no tick added needs only one stair.
  const bool must_wait =
      fault.ruling == Ruling::memory_limit &&
      Imitation(map, {.misaligned = Habits::Misaligned::cross}).answer().least != search.answer().least;
  if (!piles_up && !must_wait) return false;
  for (const int spot : map.spots()) {
    if (is_stair(map[spot])) map[spot] = '.';
  }
  return judge.passes({map});
}

}  // namespace

Diagnosis diagnose(Judge& judge, const Trial& fault) {
  if (fault.ruling == Ruling::stray_process) return {};
  for (int again = 0; again < 3 && !fault.over_limit(); ++again) {
    if (judge.passes(fault.cases)) return {.erratic = true};
  }
  Maker maker(judge.options().seed);
  if (fault.cases.size() > 1) {
    if (!keeps_state(judge, fault)) return {};
    // What lies outside a map is often what an earlier case left there.
    const Diagnosis deeper = may_look_outside(fault) ? fit_a_theory(judge, fault, maker) : Diagnosis{};
    return deeper.mistakes.empty() ? Diagnosis{{with_sign(Sign::earlier_case)}} : deeper;
  }
  if (queues_waits(judge, fault)) return {{with_sign(Sign::endless_queue)}};
  // Every known mistake gets a map without walls or stairs right, if it is square.
  if (!judge.passes({Map::of_rows({"S.", ".T"})})) return {};
  if (swaps_sides(judge, fault, maker)) return {{with_sign(Sign::oblong)}};
  return fit_a_theory(judge, fault, maker);
}

}  // namespace tickpath::contest
