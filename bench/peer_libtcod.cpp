// libtcod's A* on its own map, with one path object for every trip. A diagonal cost of 0 forbids diagonals.
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include "course.hpp"

namespace tickpath::bench {

Job libtcod_arrivals(const Course& course) {
  const Grid& grid = course.grid;
  const std::shared_ptr<TCOD_Map> map(TCOD_map_new(grid.width, grid.height), TCOD_map_delete);
  for (int i = 0; i < grid.width * grid.height; ++i) {
    TCOD_map_set_properties(map.get(), grid.cell(i).x, grid.cell(i).y, true, grid.cells[i] == '.');
  }
  const std::shared_ptr<std::remove_pointer_t<TCOD_path_t>> path(TCOD_path_new_using_map(map.get(), 0),
                                                                 TCOD_path_delete);
  return each_trip(course, [map, path](const Trip& trip) {
    const bool found = TCOD_path_compute(path.get(), trip.from.x, trip.from.y, trip.to.x, trip.to.y);
    return found ? TCOD_path_size(path.get()) : -1;
  });
}

}  // namespace tickpath::bench
