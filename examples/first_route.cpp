// The smallest useful program: prints the earliest route in a file, or in the judge's sample.
#include <iostream>

#include <tickpath/tickpath.hpp>

constexpr const char* sample = R"(5 5
**..T
**.*.
..|..
.*.*.
S....
)";

int main(int argc, char** argv) try {
  const tickpath::World world = argc > 1 ? tickpath::load_world(argv[1]) : tickpath::parse_world(sample);
  tickpath::Planner planner(world);

  if (const auto route = planner.route()) {
    std::cout << route->moves() << " arrives at tick " << route->arrival() << '\n';
  } else {
    std::cout << to_string(route.status()) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
