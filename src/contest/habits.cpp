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

bool Imitation::can_land(int spot, bool even_in_wall) const {
  return seen(spot) != Map::outside && (seen(spot) != '*' || even_in_wall);
}

// Calls visit(spot, arrival) for each move, with any wait before it included.
template <class Visitor>
void Imitation::for_each_move(int spot, int tick, const Visitor& visit) const {
  const bool bound = habits_.leaves_along && is_stair(map_[spot]);
  for (const int way : map_.ways()) {
    const int next = spot + way;
    if (is_stair(seen(next))) {
      for_each_move_at_stair(next, way, tick, visit);
    } else if (can_land(next, false)) {
      visit(next, tick + (bound && !is_aligned(map_[spot], way, tick) ? 2 : 1));
    }
  }
}

template <class Visitor>
void Imitation::for_each_move_at_stair(int stair, int way, int tick, const Visitor& visit) const {
  const bool aligned = is_aligned(seen(stair), way, tick);
  if (habits_.standing != Standing::never) {
    const Standing waits = aligned ? Standing::when_misaligned : Standing::when_aligned;
    visit(stair, tick + (habits_.standing == waits ? 2 : 1));
  }
  if (!habits_.crosses || (!aligned && habits_.misaligned == Misaligned::give_up)) return;
  const int wait = !aligned && habits_.misaligned == Misaligned::wait ? 1 : 0;
  for (const int onward : map_.ways()) {
    if ((onward == way || habits_.turns_on_stair) && can_land(stair + onward, habits_.lands_in_wall))
      visit(stair + onward, tick + wait + habits_.crossing_ticks);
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

bool Imitation::looked_outside() const {
  for (const int stair : map_.stairs_on_edge()) {
    for (const int way : map_.ways()) {
      if (map_[stair + way] == Map::outside && entries_[stair - way].times.least < answer_.least) return true;
    }
  }
  return false;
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
