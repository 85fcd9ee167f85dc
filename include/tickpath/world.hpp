// The map, its schedules and its patrols.
#pragma once

#include <memory>
#include <vector>

#include "tickpath/patrol.hpp"
#include "tickpath/schedule.hpp"

namespace tickpath {

struct Terrain;

// A value. Any number of threads may read it or search it at once; an edit needs it to itself.
class World {
 public:
  // All floor, or all wall. Throws Error past the limits in cell.hpp.
  explicit World(int width = 0, int height = 0, Symbol fill = Symbol::floor);
  World(const World& other);
  World(World&& other) noexcept;
  World& operator=(World other) noexcept;
  ~World();

  int width() const;
  int height() const;
  bool contains(Cell cell) const;

  // Everything outside the map is wall.
  const Schedule& schedule(Cell cell) const;
  Symbol symbol(Cell cell, Tick tick = 0) const { return schedule(cell).at(tick); }
  const std::vector<Patrol>& patrols() const { return patrols_; }
  // Whether it has patrols, or any schedule but floor, wall and plain stairs.
  bool is_timed() const;

  // The map's S and T, which a query uses unless it names its own.
  const std::vector<Cell>& starts() const { return starts_; }
  const std::vector<Cell>& targets() const { return targets_; }

  // Edits throw Error for a cell outside the map, and then change nothing.
  // Constant time. A stair symbol is a plain stair that shows this symbol at tick 0.
  void set(Cell cell, Symbol symbol) { set(cell, Schedule::plain(symbol)); }
  void set(Cell cell, const Schedule& schedule);
  // Time in proportion to the path. Throws Error if it runs over a permanent wall.
  void add(Patrol patrol);
  void set_starts(std::vector<Cell> cells);
  void set_targets(std::vector<Cell> cells);

 private:
  friend struct Terrain;

  std::unique_ptr<Terrain> terrain_;
  std::vector<Patrol> patrols_;
  std::vector<Cell> starts_;
  std::vector<Cell> targets_;
};

}  // namespace tickpath
