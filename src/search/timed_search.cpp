#include "search/timed_search.hpp"

namespace tickpath {
namespace {

// Moves tried past the horizon, in case a proof is close at hand.
constexpr std::int64_t grace = 20'000;

Move make_move(Cell cell, Cell pace, Tick tick, Tick latest, int estimate, std::uint32_t stay) {
  return {tick,
          latest,
          estimate,
          stay,
          static_cast<std::uint16_t>(cell.x),
          static_cast<std::uint16_t>(cell.y),
          static_cast<std::int8_t>(pace.x),
          static_cast<std::int8_t>(pace.y)};
}

// Leaving as a patrol arrives from that side would trade places with it.
Tick latest_arrival(const Span& stay, Cell pace) {
  return stay.oncoming != 0 && (stay.oncoming & move_set(Cell{} - pace)) != 0 ? stay.last : stay.last + 1;
}

}  // namespace

Status TimedSearch::run(const Terrain& terrain, Errand errand) {
  terrain_ = &terrain;
  errand_ = std::move(errand);
  agenda_.reset(errand_.depart);
  marks_.reset(terrain.blocks);
  trail_.reset();
  repetition_.forget();
  work_ = work_at_new_cell_ = work_at_stock_ = trail_limit_ = 0;
  for (const Cell target : errand_.targets) marks_.write(target).is_target = true;
  for (const auto [cell, bound] : errand_.starts)
    agenda_.add(make_move(cell, {}, errand_.depart, errand_.depart, bound, 0));

  std::int64_t grace_left = grace;
  while (agenda_.next_level()) {
    review();
    if (agenda_.current().empty() || agenda_.level() > errand_.last) break;
    const bool is_late = agenda_.level() > errand_.horizon;
    if (is_late && grace_left <= 0) {
      take_stock();
      return agenda_.current().empty() ? Status::unreachable : Status::undecided;
    }
    const std::int64_t work_before = work_;
    for (std::vector<Move>& moves = agenda_.current(); !moves.empty(); ++work_) {
      const Move move = moves.back();
      moves.pop_back();
      if (try_move(move)) return is_late ? Status::undecided : Status::found;
    }
    if (is_late) grace_left -= work_ - work_before;
  }
  return Status::unreachable;
}

// `tick` if the stair can be crossed then, else a later tick before which it cannot.
Tick TimedSearch::next_crossing(Cell stair, bool vertical, Tick tick) const {
  const Timeline* const timeline = terrain_->timeline(stair);
  if (timeline != nullptr && timeline->schedule) {
    const Schedule::Run run = timeline->schedule->run_at(tick);
    if (run.symbol != (vertical ? Symbol::vertical_stair : Symbol::horizontal_stair)) return run.last + 1;
  } else if (terrain_->has(terrain_->vertical, stair) != (vertical == (tick % 2 == 0))) {
    return tick + 1;
  }
  const Span clear = timeline != nullptr ? timeline->clear_at(tick) : Span{};
  return clear.free && clear.last > tick ? tick : clear.last + 1;
}

void TimedSearch::retry(Move move, Tick tick) {
  move.tick = tick;
  if (tick <= move.latest && tick < forever) agenda_.add(move);
}

// Returns whether the errand is done.
bool TimedSearch::try_move(const Move& move) {
  const Cell cell = move.cell();
  if (const Tick covered = marks_[cell].covered; move.tick < covered) {
    retry(move, covered + 1);
    return false;
  }
  const Timeline* const timeline = terrain_->timeline(cell);
  const Span span = timeline != nullptr ? timeline->free_at(move.tick) : Span{};
  Tick earliest = span.free ? move.tick : span.last + 1;
  if (span.free && is_crossing(move.pace())) {
    earliest = next_crossing(cell - halved(move.pace()), is_vertical(move.pace()), move.tick - 1) + 1;
  }
  if (earliest > move.tick) {
    retry(move, earliest);
    return false;
  }
  retry(move, span.last + 2);
  return enter(move, span);
}

bool TimedSearch::enter(const Move& move, const Span& span) {
  const Cell cell = move.cell();
  const std::uint32_t stay =
      errand_.wants_route ? trail_.add(plainest_stay_before(move), cell, move.tick, span.last) : 0;
  Mark& mark = marks_.write(cell);
  if (mark.covered == 0) work_at_new_cell_ = work_;
  mark.covered = span.last + 1;
  mark.stay = stay;
  if (!mark.has_arrival && (!errand_.stay || span.last == forever)) {
    mark.has_arrival = true;
    end_ = {move.tick, cell};
    if (mark.is_target) return true;
    if (errand_.visit) errand_.visit(end_);
  }

  add_moves_from(move, span, stay);
  return false;
}

void TimedSearch::add_moves_from(const Move move, const Span span, std::uint32_t stay) {
  const Cell cell = move.cell();
  // Which ways are open is as good as random, so it is settled without branches.
  std::array<Cell, 4> landings;
  std::array<Tick, 4> ticks{};
  unsigned open = 0;
#pragma GCC unroll 4
  for (int way = 0; way < 4; ++way) {
    landings[way] = terrain_->landing(cell, directions[way]);
    const Tick covered = marks_[landings[way]].covered;
    ticks[way] = move.tick + 1 < covered ? covered + 1 : move.tick + 1;
    open |= (static_cast<unsigned>(terrain_->has_floor(landings[way])) &
             static_cast<unsigned>(ticks[way] < forever))
            << way;
  }

  errand_.guide.look_around(cell, move.estimate);
  // Going straight on is added last, and so tried first.
  const int first = (move.dx > 0 ? 1 : 0) + (move.dy > 0 ? 2 : 0) + (move.dx < 0 ? 3 : 0);
  for (unsigned turns = (open | open << 4) >> first & 15; turns != 0; turns &= turns - 1) {
    const int way = (first + std::countr_zero(turns)) & 3;
    const Cell next = landings[way];
    const Tick latest = latest_arrival(span, next - cell);
    if (ticks[way] > latest) continue;
    agenda_.add(make_move(next, next - cell, ticks[way], latest,
                          errand_.guide.bound(next, cell, move.estimate), stay));
  }
}

// Of the stays that allow this arrival, the one with the fewest moves behind it: waiting beats wandering.
std::uint32_t TimedSearch::plainest_stay_before(const Move& move) const {
  std::uint32_t best = move.stay;
  for (const Cell direction : directions) {
    const Cell from = terrain_->landing(move.cell(), direction);
    const std::uint32_t number = marks_[from].stay;
    if (number >= trail_.size()) continue;
    const Stay& stay = trail_[number];
    const Tick leave = move.tick - 1;
    if (stay.moves >= trail_[best].moves || stay.cell != from || leave < stay.tick || leave > stay.last)
      continue;
    const Cell pace = move.cell() - from;
    if (leave == stay.last && latest_arrival(terrain_->timeline(from)->free_at(leave), pace) == leave)
      continue;
    if (!is_crossing(pace) || next_crossing(from + halved(pace), is_vertical(pace), leave) == leave)
      best = number;
  }
  return best;
}

}  // namespace tickpath
