// The slow, obvious twin of every search: the set of cells that the traveller can be on, tick by tick.
// It reads only schedules and patrols' positions.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <vector>

#include "tickpath/query.hpp"
#include "tickpath/world.hpp"

namespace tickpath::testing {

class NaiveSearch {
 public:
  NaiveSearch(const World& world, const std::vector<Cell>& starts, Tick depart)
      : world_(world), tick_(depart), on_(static_cast<std::size_t>(world.width()) * world.height()) {
    const Patrols patrols = patrols_at(depart);
    for (const Cell start : starts) on_[index(start)] = static_cast<char>(is_free(start, depart, patrols));
  }

  Tick tick() const { return tick_; }
  bool is_on(Cell cell) const { return on_[index(cell)] != 0; }
  const std::vector<char>& cells() const { return on_; }

  void advance() {
    const Patrols now = patrols_at(tick_);
    const Patrols then = patrols_at(tick_ + 1);
    std::vector<char> next(on_.size());
    for (int i = 0; i < std::ssize(on_); ++i) {
      if (on_[i] == 0) continue;
      const Cell from{i % world_.width(), i / world_.width()};
      for (const Cell way : std::array<Cell, 5>{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}}) {
        Cell to = from + way;
        const Symbol along = way.x != 0 ? Symbol::horizontal_stair : Symbol::vertical_stair;
        if (world_.symbol(to, tick_) == along && now.on[index(to)] == 0 && then.on[index(to)] == 0)
          to = to + way;
        if (!is_free(to, tick_ + 1, then)) continue;
        bool trades_places = false;
        for (std::size_t p = 0; now.on[index(to)] != 0 && p < now.cells.size(); ++p) {
          trades_places |= now.cells[p] == to && then.cells[p] == from;
        }
        if (!trades_places) next[index(to)] = 1;
      }
    }
    on_ = std::move(next);
    ++tick_;
  }

  bool is_free(Cell cell, Tick tick) const {
    const auto& patrols = world_.patrols();
    return world_.symbol(cell, tick) == Symbol::floor &&
           std::none_of(patrols.begin(), patrols.end(),
                        [&](const Patrol& patrol) { return patrol.at(tick) == cell; });
  }

 private:
  struct Patrols {
    std::vector<std::optional<Cell>> cells;
    std::vector<char> on;
  };

  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y) * world_.width() + cell.x; }

  Patrols patrols_at(Tick tick) const {
    Patrols patrols{{}, std::vector<char>(on_.size())};
    for (const Patrol& patrol : world_.patrols()) {
      const std::optional<Cell> cell = patrols.cells.emplace_back(patrol.at(tick));
      if (cell) patrols.on[index(*cell)] = 1;
    }
    return patrols;
  }

  bool is_free(Cell cell, Tick tick, const Patrols& patrols) const {
    return world_.symbol(cell, tick) == Symbol::floor && patrols.on[index(cell)] == 0;
  }

  const World& world_;
  Tick tick_;
  std::vector<char> on_;
};

// The earliest arrival, or -1 if there is none within `ticks` of the departure.
inline Tick naive_arrival(const World& world, Cell from, Cell to, Tick depart, Tick ticks) {
  NaiveSearch search(world, {from}, depart);
  for (; search.tick() <= depart + ticks; search.advance()) {
    if (search.is_on(to)) return search.tick();
  }
  return -1;
}

// Each cell's earliest arrival, row by row, or -1. It runs until the cells repeat with the world's period.
inline std::vector<Tick> naive_field(const World& world, const std::vector<Cell>& starts, Tick depart,
                                     bool stay = false) {
  std::vector<Cell> cells;
  Tick period = 1;
  Tick settled = depart;
  for (int i = 0; i < world.width() * world.height(); ++i) {
    const Schedule& schedule = world.schedule(cells.emplace_back(Cell{i % world.width(), i / world.width()}));
    period = std::lcm(period, schedule.loop_length());
    settled = std::max(settled, schedule.once_length());
  }
  for (const Patrol& patrol : world.patrols()) {
    period = std::lcm(period, std::max<Tick>(1, patrol.period()));
    settled = std::max(settled, patrol.walk().arrival() + 1);
  }

  NaiveSearch search(world, starts, depart);
  std::vector<Tick> ready(cells.size(), depart);
  for (std::size_t i = 0; stay && i < cells.size(); ++i) {
    for (Tick tick = depart; tick < settled + period && ready[i] <= settled; ++tick) {
      if (!search.is_free(cells[i], tick)) ready[i] = tick < settled ? tick + 1 : max_tick;
    }
  }
  std::vector<Tick> arrivals(cells.size(), -1);
  for (std::set<std::vector<char>> seen;; search.advance()) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (arrivals[i] < 0 && search.is_on(cells[i]) && search.tick() >= ready[i]) arrivals[i] = search.tick();
    }
    if (search.tick() >= settled && search.tick() % period == 0 && !seen.insert(search.cells()).second)
      return arrivals;
  }
}

}  // namespace tickpath::testing
