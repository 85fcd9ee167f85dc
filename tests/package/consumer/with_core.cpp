// The judge's sample, built in code, so that it needs only tickpath::core.
#include <iostream>

#include <tickpath/planner.hpp>

int main() {
  tickpath::World world(5, 5);
  for (const tickpath::Cell wall : {tickpath::Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}, {3, 1}, {1, 3}, {3, 3}}) {
    world.set(wall, tickpath::Symbol::wall);
  }
  world.set({2, 2}, tickpath::Symbol::vertical_stair);
  std::cout << tickpath::Planner(world).arrival({.from = {{0, 4}}, .to = {{4, 0}}})->tick << '\n';
}
