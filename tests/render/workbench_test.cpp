#include "workbench.hpp"

#include <gmock/gmock.h>

#include "tickpath/error.hpp"
#include "tickpath/formats.hpp"

namespace tickpath::playground {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Workbench, PaintsAllButTheEnds) {
  Workbench bench;
  EXPECT_FALSE(bench.load("S..T", 1));
  for (int x = 0; x < 4; ++x) bench.paint({x, 0}, "*");
  bench.paint({2, 0}, "-|");
  EXPECT_EQ(to_text(bench.world()), "1 4\nS*-T\n");
}

TEST(Workbench, KeepsWallsOutOfAPatrolsWay) {
  Workbench bench;
  bench.load("map = 'S.....T'\npatrol = [{path = [[2, 0], [4, 0]]}]", 1);
  EXPECT_THAT([&] { bench.paint({3, 0}, "*"); }, ThrowsMessage<Error>(HasSubstr("patrol")));
  bench.paint({5, 0}, "*");
  EXPECT_THAT(to_text(bench.world()), HasSubstr("S....*T"));
}

TEST(Workbench, MovesAnEndButNotOntoAnother) {
  Workbench bench;
  bench.load("S...T", 1);
  bench.move_end({0, 0}, {4, 0});
  bench.move_end({4, 0}, {2, 0});
  EXPECT_EQ(bench.find_route({}).outcome->moves(), "RR");
  EXPECT_EQ(bench.take_query("4 0 3 0 9\n0 0 1 0"), 9);
  EXPECT_EQ(to_text(bench.world()), "1 5\n...TS\n");
}

TEST(Workbench, PlacesMissingEndsWhereTheyConnect) {
  Workbench bench;
  EXPECT_TRUE(bench.load("type octile\nheight 1\nwidth 8\nmap\n.@....@.\n", 1));
  EXPECT_EQ(to_text(bench.world()), "1 8\n.*S..T*.\n");
}

}  // namespace
}  // namespace tickpath::playground
