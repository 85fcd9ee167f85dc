// Ways to make a map simpler. Every result is legal, though it may be unsolvable. The boldest come first.
#pragma once

#include "contest/map.hpp"
#include "contest/random.hpp"

namespace tickpath::contest {

// Without some rows or columns. An end that was in them moves to the nearest cell that is left.
Cases cuts(const Map& map);
// With walls or stairs turned to floor, or a stair to wall.
Cases clearings(const Map& map);
// With S or T moved so that the route is shorter.
Cases closer_ends(const Map& map);
// Cuts with a few cells changed at random, for when no single edit keeps a fault.
Cases mutated_cuts(const Map& map, Random& random, int count);

}  // namespace tickpath::contest
