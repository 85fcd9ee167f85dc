// Random legal maps. They are solvable by construction, so no share of walls makes drawing slow.
#pragma once

#include "contest/map.hpp"
#include "contest/random.hpp"

namespace tickpath::contest {

// Where S and T go.
enum class Ends { connected, close, far, anywhere };

// The counts leave two cells for the ends, and the stairs are at most half of the cells.
Map draw_scatter(Random& random, CaseSize size, int walls, int stairs, Ends ends);
Map draw_maze(Random& random, CaseSize size, int stairs, Ends ends);

}  // namespace tickpath::contest
