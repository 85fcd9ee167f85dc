#include "contest/habits.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tickpath::contest {

using Keeps = Habits::Keeps;
using Misaligned = Habits::Misaligned;
using Standing = Habits::Standing;

bool Imitation::is_aligned(char stair, int way, int tick) const {
  const bool has_turned = habits_.stairs_turn && (tick + habits_.phase) % 2 == 1;
  return ((stair == '-') != has_turned) == (std::abs(way) == 1);
}

// Calls visit(spot, arrival) for each move, with any wait before it included.
template <class Visitor>
void Imitation::for_each_move(int spot, int tick, const Visitor& visit) {
  const auto seen = [&](int at) { return map_[at] == '-' ? habits_.dash : map_[at]; };
  const auto land = [&](int at, int arrival, bool even_in_wall) {
    if (seen(at) != Map::outside && (seen(at) != '*' || even_in_wall)) visit(at, arrival);
  };
  for (const int way : map_.ways()) {
    const int next = spot + way;
    const char cell = seen(next);
    if (!is_stair(cell)) {
      const bool held = habits_.leaves_along && is_stair(map_[spot]) && !is_aligned(map_[spot], way, tick);
      land(next, tick + (held ? 2 : 1), false);
      continue;
    }
    const bool aligned = is_aligned(cell, way, tick);
    if (habits_.standing != Standing::never) {
      const Standing waits = aligned ? Standing::when_misaligned : Standing::when_aligned;
      visit(next, tick + (habits_.standing == waits ? 2 : 1));
    }
    looked_outside_ |= map_[next + way] == Map::outside;
    if (!habits_.crosses || (!aligned && habits_.misaligned == Misaligned::give_up)) continue;
    const int wait = !aligned && habits_.misaligned == Misaligned::wait ? 1 : 0;
    for (const int onward : map_.ways()) {
      if (onward == way || habits_.turns_on_stair)
        land(next + onward, tick + wait + habits_.crossing_ticks, habits_.lands_in_wall);
    }
  }
}

// A push that may happen at `tick`, or `surely` has happened by then.
void Imitation::push(int spot, int arrival, int tick, bool surely) {
  auto& [times, settled] = entries_[state(spot, arrival)];
  if (settled < tick) return;
  if (times.least == never) {
    queue_.push_back(state(spot, arrival));
    times.most = arrival;
  }
  times.least = std::min(times.least, arrival);
  const bool first_wins = habits_.keeps == Keeps::first_pushed ||
                          (habits_.keeps == Keeps::first_pushed_to_target && spot == target_);
  if (first_wins) {
    times.most = std::max(times.most, arrival);
    if (surely) settled = tick;
  } else {
    times.most = times.least;
    settled = times.least - 1;
  }
}

// A cell pushes its neighbours at every tick at which it may leave the queue.
void Imitation::search_by_time() {
  std::vector<int> waiting;
  for (int tick = 0; !queue_.empty() && answer_.least == never; ++tick) {
    waiting.swap(queue_);
    queue_.clear();
    for (const int from : waiting) {
      const auto [times, settled] = entries_[from];
      const bool surely = settled < tick && times.most <= tick;
      if (!surely) queue_.push_back(from);
      if (times.least > tick) continue;
      if (spot_of(from) != target_) {
        for_each_move(spot_of(from), tick, [&](int to, int arrival) { push(to, arrival, tick, surely); });
      } else if (surely) {
        answer_ = times;
      }
    }
  }
}

// First in, first out: a cell gets its time from one of the routes with the fewest moves.
void Imitation::search_by_moves() {
  for (int moves = 0; !queue_.empty() && entries_[target_].settled == never; ++moves) {
    for (const int from : std::exchange(queue_, {})) {
      const auto reach = [&](int to, int arrival) {
        auto& [times, settled] = entries_[to];
        if (settled < moves) return;
        if (settled == never) queue_.push_back(to);
        times = {std::min(times.least, arrival), settled == never ? arrival : std::max(times.most, arrival)};
        settled = moves;
      };
      for_each_move(from, entries_[from].times.least, reach);
      for_each_move(from, entries_[from].times.most, reach);
    }
  }
  answer_ = entries_[target_].times;
}

Imitation::Imitation(const Map& map, const Habits& habits)
    : map_(map), habits_(habits), target_(map.find('T')), entries_(state(map.spot_limit(), 0)) {
  queue_.push_back(state(map.find('S'), 0));
  entries_[queue_.front()] = {{0, 0}, -1};
  if (habits.keeps == Keeps::fewest_moves) {
    search_by_moves();
  } else {
    search_by_time();
  }
}

std::int64_t Imitation::piled_waits(bool only_misaligned) const {
  const int end = std::min(answer_.least, 2 * map_.area() + 40);
  std::int64_t largest = 1;
  for (const int spot : map_.spots()) {
    if (map_.stairs_beside(spot) < 2) continue;
    std::int64_t copies = 1;
    for (int tick = entries_[spot].times.least; tick < end && copies > 0; ++tick) {
      int waits = 0;
      for (const int way : map_.ways()) {
        const char cell = map_[spot + way];
        waits += is_stair(cell) && !(only_misaligned && is_aligned(cell, way, tick)) ? 1 : 0;
      }
      copies *= waits;
      if (copies >= countless_waits) return countless_waits;
    }
    largest = std::max(largest, copies);
  }
  return largest;
}

}  // namespace tickpath::contest
