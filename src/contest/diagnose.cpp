#include "contest/diagnose.hpp"

#include <algorithm>

#include "contest/evidence.hpp"

namespace tickpath::contest {
namespace {

using Sign = Mistake::Sign;
using Mistakes = std::vector<const Mistake*>;

// Less evidence than this is no ground for naming anything.
constexpr std::size_t least_observations = 40;
constexpr int least_sightings = 4;

const Mistake* with_sign(Sign sign) {
  const auto& all = known_mistakes();
  return &*std::find_if(all.begin(), all.end(), [&](const Mistake& mistake) { return mistake.sign == sign; });
}

// At most one broken rule, and at most one mistake whose effect is down to chance.
struct Theory {
  const Mistake* rule = nullptr;
  Habits habits{};
  const Mistake* chance = nullptr;

  // The answers that it allows, given the one that follows from its rule alone.
  Times allows(const Map& map, const Imitation& by_rule) const {
    const int answer = by_rule.answer().least;
    if (chance == nullptr) return {answer, answer};
    if (chance->sign == Sign::edge) return by_rule.looked_outside() ? Times{0, never} : Times{answer, answer};
    Habits both = habits;
    both.keeps = chance->models.front().keeps;
    return {answer, Imitation(map, both).answer().most};
  }

  // Whether it allows every answer, and each of its mistakes has been seen at work.
  bool fits(const std::vector<Observation>& evidence) const {
    int by_rule_alone = 0;
    int by_chance = 0;
    for (const auto& [map, answer] : evidence) {
      const Imitation by_rule(map, habits);
      const Times allowed = allows(map, by_rule);
      if (answer < allowed.least || answer > allowed.most) return false;
      if (answer != by_rule.answer().least) {
        ++by_chance;
      } else if (answer != Imitation(map).answer().least) {
        ++by_rule_alone;
      }
    }
    return (rule == nullptr || by_rule_alone >= least_sightings) &&
           (chance == nullptr || by_chance >= least_sightings);
  }
};

// From the one that allows least to the one that allows most.
std::vector<Theory> theories() {
  std::vector<Theory> rules(1);
  Mistakes chances{nullptr};
  for (const Mistake& mistake : known_mistakes()) {
    if (mistake.sign == Sign::order || mistake.sign == Sign::edge) chances.push_back(&mistake);
    if (mistake.sign != Sign::rule) continue;
    for (const Habits& habits : mistake.models) rules.push_back({&mistake, habits});
  }
  std::vector<Theory> all;
  for (const Mistake* chance : chances) {
    for (const Theory& rule : rules) {
      if (rule.rule != nullptr || chance != nullptr) all.push_back({rule.rule, rule.habits, chance});
    }
  }
  return all;
}

// Most maps have a stair by the edge, so check that a wall round the map is a cure.
bool is_cured_by_wall(Judge& judge, const Map& map) {
  if (map.rows() + 2 > judge_limit.rows || map.columns() + 2 > judge_limit.columns) return false;
  Map walled({map.rows() + 2, map.columns() + 2}, '*');
  for (const int spot : map.spots())
    walled[walled.spot(map.cell(spot).x + 1, map.cell(spot).y + 1)] = map[spot];
  return judge.passes({walled});
}

Mistakes fit_a_theory(Judge& judge, const Trial& fault, Maker& maker) {
  const Map& map = fault.cases.front();
  std::vector<Observation> evidence{observe(fault)};
  // The output is wrong in some way that no search accounts for.
  if (evidence.front().answer == Imitation(map).answer().least) return {};
  std::vector<Theory> standing = theories();
  for (Observation& seen : observe_all(judge, probes(maker, 500, false))) evidence.push_back(std::move(seen));
  if (evidence.size() < least_observations) return {};
  for (const Theory& theory : standing) {
    if (!theory.fits(evidence)) continue;
    if (theory.rule == nullptr && theory.chance->sign == Sign::edge && !is_cured_by_wall(judge, map))
      continue;
    Mistakes both{theory.rule, theory.chance};
    std::erase(both, nullptr);
    return both;
  }
  return {};
}

// Runs are repeated, so that a program that fails at random is not taken for this.
bool keeps_state(Judge& judge, const Trial& fault) {
  std::string alone;
  for (int round = 0; round < 3; ++round) {
    alone.clear();
    for (std::size_t i = 0; i < std::min<std::size_t>(fault.cases.size(), 20); ++i) {
      const Trial trial = judge.run({fault.cases[fault.cases.size() - 1 - i]});
      if (trial.failed()) return false;
      alone.insert(0, trial.output);
    }
    if (!fault.over_limit() && judge.passes(fault.cases)) return false;
  }
  // Answers that run together, or stop after the first, speak for themselves.
  const bool stops = fault.ruling == Ruling::wrong_answer && tokens(fault.output).size() < fault.cases.size();
  return !stops && fault.output != alone;
}

bool swaps_sides(Judge& judge, const Map& map, Maker& maker) {
  if (map.rows() == map.columns()) return false;
  for (int round = 0; round < 3; ++round) {
    if (!judge.passes(probes(maker, 76, true))) return false;
  }
  int failures = 0;
  for (int i = 0; i < 2 * least_sightings; ++i) {
    const CaseSize size = i % 2 == 0 ? CaseSize{3 + i, 9 + i} : CaseSize{9 + i, 3 + i};
    failures += judge.passes({maker.make({.trap = with_sign(Sign::oblong), .size = size})}) ? 0 : 1;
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

std::vector<const Mistake*> diagnose(Judge& judge, const Trial& fault) {
  if (fault.ruling == Ruling::stray_process) return {};
  if (fault.cases.size() > 1)
    return keeps_state(judge, fault) ? Mistakes{with_sign(Sign::earlier_case)} : Mistakes{};
  if (queues_waits(judge, fault)) return {with_sign(Sign::endless_queue)};
  // Every known mistake gets a map without walls or stairs right, if it is square.
  if (!judge.passes({Map::of_rows({"S.", ".T"})})) return {};
  Maker maker(judge.options().seed);
  if (swaps_sides(judge, fault.cases.front(), maker)) return {with_sign(Sign::oblong)};
  return fit_a_theory(judge, fault, maker);
}

}  // namespace tickpath::contest
