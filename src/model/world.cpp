#include "tickpath/world.hpp"

#include "model/ends.hpp"
#include "model/terrain.hpp"

namespace tickpath {

World::World(const World& other)
    : terrain_(std::make_unique<Terrain>(*other.terrain_)),
      patrols_(other.patrols_),
      starts_(other.starts_),
      targets_(other.targets_) {}

World::World(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(World other) noexcept {
  terrain_.swap(other.terrain_);
  patrols_.swap(other.patrols_);
  starts_.swap(other.starts_);
  targets_.swap(other.targets_);
  return *this;
}

int World::width() const { return terrain_->width; }
int World::height() const { return terrain_->height; }
bool World::contains(Cell cell) const {
  return cell.x >= 0 && cell.x < width() && cell.y >= 0 && cell.y < height();
}
bool World::is_timed() const { return terrain_->timed_cells > 0 || !patrols_.empty(); }

const Schedule& World::schedule(Cell cell) const {
  if (!contains(cell)) return Schedule::plain(Symbol::wall);
  const Terrain& terrain = *terrain_;
  const Timeline* timeline = terrain.timeline(cell);
  if (timeline != nullptr && timeline->schedule) return *timeline->schedule;
  if (terrain.has_floor(cell)) return Schedule::plain(Symbol::floor);
  if (terrain.has(terrain.vertical, cell)) return Schedule::plain(Symbol::vertical_stair);
  return Schedule::plain(terrain.has(terrain.horizontal, cell) ? Symbol::horizontal_stair : Symbol::wall);
}

void World::set(Cell cell, const Schedule& schedule) {
  check_inside(*this, cell);
  // A copy, since the schedule may be one of this world's own.
  terrain_->set(cell, Schedule(schedule));
}

void World::add(Patrol patrol) {
  for (const Step& corner : patrol.walk().corners()) check_inside(*this, corner.cell);
  terrain_->add(patrol);
  patrols_.push_back(std::move(patrol));
}

void World::set_starts(std::vector<Cell> cells) {
  for (const Cell cell : cells) check_inside(*this, cell);
  starts_ = std::move(cells);
}

void World::set_targets(std::vector<Cell> cells) {
  for (const Cell cell : cells) check_inside(*this, cell);
  targets_ = std::move(cells);
}

}  // namespace tickpath
