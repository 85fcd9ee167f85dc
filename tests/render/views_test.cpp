#include <gmock/gmock.h>

#include <algorithm>

#include "render/reel.hpp"
#include "support/random_worlds.hpp"
#include "tickpath/formats.hpp"
#include "tickpath/render.hpp"

namespace tickpath {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;
using ::testing::ThrowsMessage;

World example(const std::string& name) { return load_world(TICKPATH_EXAMPLES "/worlds/" + name); }

World open_field(int width, int height) {
  World world(width, height);
  world.set_starts({{0, 0}});
  world.set_targets({{width - 1, height - 1}});
  return world;
}

TEST(Verdict, SaysHowTheSearchEnded) {
  const World walled = parse_world("S..*T");
  EXPECT_EQ(verdict(make_scene(example("sample.txt"))), "Arrives at tick 7: 6 steps, 1 crossing");
  EXPECT_EQ(verdict(make_scene(parse_world("S|T"))), "Arrives at tick 2: 0 steps, 1 crossing, 1 wait");
  EXPECT_EQ(verdict(make_scene(walled)), "No route: 3 cells can be reached");
  EXPECT_EQ(verdict(make_scene(walled, {.nearest = true})), "No route: gets nearest at 2,0, at tick 2");
  EXPECT_EQ(verdict(make_scene(walled, {.from = {{3, 0}}})), "No route: no start is free at the departure");
  EXPECT_THAT(verdict(make_scene(example("castle.toml"), {.horizon = 8})), StartsWith("Undecided: "));
}

TEST(Frames, ShowTheWaitAndTheTurningStair) {
  const World world = parse_world("S|.T");
  const Scene scene = make_scene(world);
  const Playback playback(scene);
  ASSERT_EQ(playback.frames(), 4);
  EXPECT_THAT(playback.frame(0), HasSubstr("\nz | . T\ntick 0  waits: "));
  EXPECT_THAT(playback.frame(1), HasSubstr("\n@ - . T\ntick 1  crosses a stair, going right\n"));
  EXPECT_THAT(playback.frame(3), HasSubstr("\nS - o @\ntick 3  arrives\n"));
}

TEST(Frames, ShowDoorsAndPatrols) {
  const World world = parse_world(R"(map = "SA.T...."
legend.A = "*."
patrol = [{path = [[5, 0], [7, 0]], end = "bounce"}])");
  const Scene scene = make_scene(world);
  const Playback playback(scene);
  EXPECT_THAT(playback.frame(2), HasSubstr("\nS # @ T . . . P\n"));
  EXPECT_THAT(playback.frame(3), HasSubstr("\nS / o @ . . P .\n"));
}

TEST(Frames, ScrollWithTheTraveller) {
  const World world = open_field(300, 200);
  const Scene scene = make_scene(world);
  const Playback playback(scene);
  for (std::int64_t index = 0; index < playback.frames(); index += 7) {
    const std::string frame = playback.frame(index, {.columns = 40, .rows = 12});
    EXPECT_EQ(std::count(frame.begin(), frame.end(), '\n'), 12);
    EXPECT_EQ(std::count(frame.begin(), frame.end(), '@'), 2) << "one on the map and one in the key";
  }
}

TEST(Frames, SkipTheMiddleOfALongWait) {
  const World world = parse_world("map = 'SAT'\nlegend.A = {once = '*{2000000000}', loop = '.'}");
  const Scene scene = make_scene(world);
  const Reel reel(scene);
  EXPECT_EQ(reel.frames(), 11);
  EXPECT_EQ(reel.last_tick(), 2'000'000'001);
  for (std::int64_t frame = 0; frame < reel.frames(); ++frame) EXPECT_EQ(reel.frame(reel.tick(frame)), frame);
}

TEST(Views, ShowWhatCanBeReachedWithNoRoute) {
  const World world = parse_world("S..*T");
  const Scene scene = make_scene(world);
  EXPECT_THAT(Playback(scene).frame(1), HasSubstr("\nS + . * T\n"));
  EXPECT_THAT(to_svg(scene), HasSubstr(R"(class="fill-reached" d="M-.5-.5m0 0h3v1h-3z")"));
  EXPECT_THAT(to_html(scene), HasSubstr(R"("differences":[1,2,2,0,0])"));
}

TEST(Views, KeepATitleAsText) {
  const World world = example("sample.txt");
  const Scene scene = make_scene(world, {}, "<img>&\x1b[2J\xff\"SCENE\"");
  const auto is_escaped =
      AllOf(HasSubstr(R"(<title>&#60;img&#62;&#38;\x1b[2J\xff&#34;SCENE&#34;)"), Not(HasSubstr("<img>")));
  EXPECT_THAT(to_svg(scene), is_escaped);
  EXPECT_THAT(to_html(scene), is_escaped);
  EXPECT_THAT(Playback(scene).frame(0), AllOf(HasSubstr("<img>"), Not(HasSubstr("\x1b"))));
}

TEST(Views, DrawAnyWorld) {
  testing::Dice dice(6);
  for (int round = 0; round < 100; ++round) {
    const World world = testing::timed_world(dice, dice.between(1, 9), dice.between(1, 9), 100);
    const Scene scene = make_scene(world, {.from = {dice.cell(world)},
                                           .to = {dice.cell(world)},
                                           .depart = dice.between(0, 3),
                                           .stay = dice.chance(20),
                                           .nearest = dice.chance(30)});
    EXPECT_THAT(to_svg(scene), AllOf(HasSubstr(verdict(scene)), Not(HasSubstr("nan"))));
    EXPECT_THAT(to_html(scene), HasSubstr(to_string(scene.outcome.status())));
    const Playback playback(scene);
    EXPECT_THAT(playback.frame(playback.frames() - 1), StartsWith(verdict(scene)));
  }
  const World empty = parse_world("0 0");
  EXPECT_THAT(to_svg(make_scene(empty)), HasSubstr("the map is empty"));
  EXPECT_THAT(to_html(make_scene(empty)), HasSubstr("the map is empty"));
}

TEST(Limits, ALongRouteBecomesAStill) {
  EXPECT_THAT(to_svg(make_scene(open_field(2500, 1))),
              AllOf(HasSubstr("past the limit of 2000"), Not(HasSubstr("@keyframes"))));
  EXPECT_THAT(to_svg(make_scene(open_field(1500, 1))), HasSubstr("@keyframes"));
}

TEST(Limits, ThePictureOfALargeMapIsThinnedOut) {
  testing::Dice dice(7);
  const World world = testing::plain_world(dice, 1600, 1600, 20, 5);
  EXPECT_LT(to_svg(make_scene(world, {.from = {{5, 5}}, .to = {{5, 5}}})).size(), 3'000'000U);
}

TEST(Limits, AHugeMapPlaysOnlyInTheTerminal) {
  const World world = open_field(2049, 2048);
  const Scene scene = make_scene(world);
  EXPECT_THAT([&] { to_svg(scene); }, ThrowsMessage<Error>(HasSubstr("limit of 4194304")));
  EXPECT_THAT([&] { to_html(scene); }, ThrowsMessage<Error>(HasSubstr("limit of 4194304")));
  EXPECT_THAT(Playback(scene).frame(0), HasSubstr("showing 0,0 to 39,20"));
}

TEST(Limits, ThePageOfA512MapIsUnder3MB) {
  // A corridor that winds over the whole map, with a wait at every stair.
  World world = open_field(512, 512);
  for (int x = 1; x < 510; x += 2) {
    for (int y = 0; y < 511; ++y) world.set({x, x % 4 == 1 ? y : y + 1}, Symbol::wall);
    for (int y = 20; y < 500; y += 20) world.set({x - 1, y}, Symbol::vertical_stair);
  }
  const Scene scene = make_scene(world, {.depart = 1'000'000'000});
  ASSERT_GT(scene.outcome->arrival(), 1'000'100'000);
  EXPECT_LT(to_html(scene).size(), 3'000'000U);
}

}  // namespace
}  // namespace tickpath
