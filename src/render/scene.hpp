// What all the views ask of a scene.
#pragma once

#include <string>

#include "tickpath/planner.hpp"
#include "tickpath/render.hpp"

namespace tickpath {

// The route alone, so that the playground can show it before the slower field is known.
Scene plan_route(const World& world, Planner& planner, Query query);
Field plan_field(const Scene& scene, Planner& planner);

// Calls visit(cell, tick) for each cell that was reached, row by row.
template <class Visitor>
void for_each_arrival(const Field& field, const Visitor& visit) {
  for (int y = field.first().y; y <= field.last().y; ++y) {
    for (int x = field.first().x; x <= field.last().x; ++x) {
      if (const Tick tick = field.at({x, y}); tick >= 0) visit(Cell{x, y}, tick);
    }
  }
}

// Whether the traveller stays put from this tick to the next.
inline bool is_waiting(const Route& route, Tick tick) {
  return tick < route.arrival() && route.at(tick + 1) == route.at(tick);
}

// The two halves of the verdict.
std::string headline(const Scene& scene);
std::string particulars(const Scene& scene);

// What happens from this tick to the next, in a scene that ends at `last`.
std::string caption(const Scene& scene, Tick tick, Tick last);

// How a cell is drawn, whatever it shows at the moment.
enum class Fixture { floor, wall, stair, door };
Fixture fixture(const Schedule& schedule);

}  // namespace tickpath
