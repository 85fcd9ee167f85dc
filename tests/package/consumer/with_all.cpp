// The judge's sample, read from text.
#include <iostream>

#include <tickpath/tickpath.hpp>

int main() {
  const tickpath::World world = tickpath::parse_world("5 5\n**..T\n**.*.\n..|..\n.*.*.\nS....\n");
  std::cout << tickpath::Planner(world).arrival()->tick << '\n';
}
