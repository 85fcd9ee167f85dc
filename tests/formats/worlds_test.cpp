#include <gtest/gtest.h>

#include <random>

#include "tickpath/error.hpp"
#include "tickpath/formats.hpp"

namespace tickpath {
namespace {

std::string symbols_at(const World& world, Tick tick) {
  std::string text;
  for (int y = 0; y < world.height(); ++y) {
    for (int x = 0; x < world.width(); ++x) text += static_cast<char>(world.symbol({x, y}, tick));
    text += '\n';
  }
  return text;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string::npos;
       text.remove_prefix(at + from.size())) {
    result.append(text.substr(0, at)).append(to);
  }
  return result.append(text);
}

std::string refusal(std::string_view text, std::int64_t case_number = 1) {
  try {
    parse_world(text, "f", case_number);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

void expect_refusals(std::initializer_list<std::pair<std::string, std::string>> cases) {
  for (const auto& [text, start] : cases) EXPECT_EQ(refusal(text).substr(0, start.size()), start) << text;
}

const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";

TEST(MovingAi, ReadsAlikeHoweverItIsSaved) {
  const std::string clean = header + ".GS@\nOTW.\n";
  for (const std::string& text :
       {clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "\n", " \t\n\n"),
        "\xef\xbb\xbf" + clean, "\n# a note\n" + clean, clean.substr(0, clean.size() - 1), clean + "\x1a",
        replaced(clean, "height 2\nwidth 4", "WIDTH\t4\nHeight 2")}) {
    const World world = parse_world(text);
    EXPECT_EQ(symbols_at(world, 0), "...*\n***.\n") << text;
    EXPECT_TRUE(world.starts().empty() && world.targets().empty());
  }
}

TEST(MovingAi, ReadsEveryWidthAndFilesLargerThanTheWindow) {
  std::mt19937 random(1);
  for (const int width : {1, 63, 64, 65, 128, 1023, 1024, 1025, 50'000}) {
    std::string text = "type octile\r\nheight 7\r\nwidth " + std::to_string(width) + "\r\nmap\r\n";
    std::string expected;
    for (int y = 0; y < 7; ++y) {
      for (int x = 0; x < width; ++x) {
        const std::size_t kind = random() % 7;
        text += ".GS@OTW"[kind];
        expected += kind < 3 ? '.' : '*';
      }
      text += "\r\n";
      expected += '\n';
    }
    EXPECT_EQ(symbols_at(parse_world(text), 0), expected) << width;
  }
}

TEST(MovingAi, NamesThePlaceAndTheCause) {
  expect_refusals({
      {"type hex\n", "f:1:6: the map's type is 'hex'"},
      {"type octile\nheight 2\n", "f:3:1: the map is cut off; expected 'width N'"},
      {"type octile\nheight -2\n", "f:2:8: expected a number of cells"},
      {"type octile\nheight 65536\n", "f:2:8: the size is past the limit of 65535"},
      {"type octile\nheight 65535\nwidth 65535\n", "f:3:7: the size is past the limit of 2^30"},
      {"type octile\nheight 32768\nwidth 32768\nmap\n", "f:5:1: the map is cut off after 0 rows"},
      {"type octile\nheight 1\nwidth 1\n.\n", "f:4:1: expected 'map'"},
      {header + "....\n", "f:6:1: the map is cut off after 1 rows"},
      {header + "...\n....\n", "f:5:4: the row has 3 cells; expected 4"},
      {header + "....\n.....\n", "f:6:5: the row has 5 cells"},
      {header + "....\n..é.\n", "f:6:3: unknown character 'é'"},
      {header + "####\n", "f:5:1: unknown character '#'"},
      {header + "....\n....\n....\n", "f:7:1: the map goes on past its height"},
      {"version 1\n0 a.map 4 2 0 0 1 1 2\n", "f:1:1: this is a scenario"},
  });
  EXPECT_EQ(refusal(header + "....\n....\n", 2), "f: there is no case 2; only judge text has more than one");
}

TEST(Recognition, LeavesTitlesToTheJudgeReader) {
  for (const std::string title :
       {"Sample Input", "Type this in", "map one", "Case 1: n=3", "height matters"}) {
    EXPECT_EQ(symbols_at(parse_world(title + "\n1 3\nS|T\n"), 0), ".|.\n") << title;
  }
  EXPECT_EQ(parse_world("1 2\nST\n1 3\nS.T\n", "f", 2).width(), 3);
}

const std::string full = R"(# every key
map = """
S.A..|..
.***.#B.
.......T
"""

[legend]
A = "..**"
B = { once = "*{3}", loop = "." }
"#" = "*"

[[patrol]]
path = [[0, 2], [5, 2]]
end = "bounce"
offset = 2

[[cell]]
at = [3, 0]
loop = ".{3}*"
offset = 1

[[patrol]]  # a loop
path = [
  [6, 0],
  [7, 0], [7, 0],
]
)";

TEST(WorldFile, ReadsEveryKeyHoweverItIsSaved) {
  for (const std::string& text :
       {full, "\xef\xbb\xbf" + full, replaced(full, "\n", "\r\n"), replaced(full, "\n", " \n\t"),
        replaced(full, "\n", "\n\n"), replaced(full, R"(""")", "'''"),
        replaced(full, "[[patrol]]", "[[ patrol ]]"), full + R"(# """)", full.substr(0, full.size() - 1)}) {
    const World world = parse_world(text);
    EXPECT_EQ(symbols_at(world, 1), ".....-..\n.***.**.\n........\n");
    EXPECT_EQ(symbols_at(world, 2), "..**.|..\n.***.**.\n........\n");
    EXPECT_EQ(symbols_at(world, 3), "..*..-..\n.***.*..\n........\n");
    EXPECT_EQ(world.starts(), std::vector<Cell>({{0, 0}}));
    EXPECT_EQ(world.targets(), std::vector<Cell>({{7, 2}}));
    ASSERT_EQ(world.patrols().size(), 2);
    EXPECT_EQ(world.patrols()[0].at(4), Cell({4, 2}));
    EXPECT_EQ(world.patrols()[1].period(), 3);
  }
}

TEST(WorldFile, TakesAnyPrintableLegendKey) {
  EXPECT_EQ(symbols_at(parse_world("map = ' S T'\nlegend.' ' = '*'"), 0), "*.*.\n");
  const World world =
      parse_world(R"(legend = {"[" = "*", "]" = "*", p = ".", a = ".", t = ".", r = ".", o = ".", l = "-|"}
map = """
[[patrol]]
S........T
""")");
  EXPECT_EQ(symbols_at(world, 0), "**.....-**\n..........\n");
}

TEST(WorldFile, NamesThePlaceInsideStrings) {
  expect_refusals({
      {"map = 'S?T'", "f:1:9: undefined map character '?'"},
      {"\xef\xbb\xbfmap = 'S—T'", "f:1:9: undefined map character '—'"},
      {"map = \"\"\"\r\n  S..\r\n  .?T\r\n\"\"\"", "f:3:4: undefined map character"},
      {R"(map = "S\u002e\n.?")", "f:1:18: undefined map character"},
      {"map = \"\"\"S\\\n   ?T\"\"\"", "f:2:4: undefined map character"},
      {"map = '''\nS..\n.T\n'''", "f:3:3: the row has 2 cells; expected 3"},
      {"map = ''", "f:1:8: the map is empty"},
      {"map = '" + std::string(65'536, '.') + "'", "f:1:8: the size is past the limit"},
      {"map = 'A'\nlegend.A = ''", "f:2:13: the loop is empty"},
      {"map = 'A'\nlegend.A = '.*{0}'", "f:2:15: bad repeat"},
      {"map = 'A'\nlegend.A = '.{2147483648}'", "f:2:14: the schedule is past the limit"},
      {"map = 'A'\nlegend.A = {once = '.x', loop = '.'}", "f:2:22: unknown symbol 'x'"},
      {"map = 'A'\nlegend.A = {once = '.', loop = '*|'}", "f:2:34: the schedule mixes floor and stairs"},
  });
}

TEST(WorldFile, NamesThePlaceOfBadKeysAndValues) {
  const std::string map = "map = '''\nS.*\n..T\n'''\n";
  const std::string patrol = map + "[[patrol]]\npath = [[0, 0]]\n[[patrol]]\n";
  expect_refusals({
      {"\n# soon\n", "f:1:1: the file is empty"},
      {"[legend]\n", "f:1:1: the key 'map' is missing"},
      {"mpa = 'ST'", "f:1:1: unknown key 'mpa'"},
      {"[#", "f:1:2: not valid TOML"},
      {map + "[legend]\né = '.'", "f:6:1: not valid TOML"},
      {"map = 'ST'\n" + replaced(std::string(300'000, 'a'), "a", "a.") + "a = 1", "f:2:515: not valid TOML"},
      {"map = 3", "f:1:7: expected a string"},
      {"map = \"ST", "f:1:10: not valid TOML"},
      {"My world\nmap = 'ST'", "f:1:4: not valid TOML"},
      {map + "[legend]\nAB = '.'", "f:6:1: the legend has the key 'AB'"},
      {map + "[legend]\nS = '.'", "f:6:1: 'S' has a meaning of its own"},
      {map + "[legend.A]\nonce = '.'", "f:5:1: the key 'loop' is missing"},
      {map + "[legend.A]\nlop = '.'", "f:6:1: unknown key 'lop'"},
      {map + "[legend.A]\nloop = '.'\noffset = -1", "f:7:10: the offset must be from 0"},
      {map + "[cell]\n", "f:5:1: expected tables that each start with [[cell]]"},
      {map + "[[cell]]\nat = [4294967296, 0]", "f:6:6: 4294967296,0 is outside the map"},
      {map + "cell = [{at = [0, 0], loop = '.'},\n{at = [0, 0], loop = '*'}]", "f:6:7: an earlier [[cell]]"},
      {patrol, "f:7:1: the key 'path' is missing"},
      {patrol + "path = []", "f:8:8: the path is empty"},
      {patrol + "path = [0, 0]", "f:8:9: expected a cell as [x, y]"},
      {patrol + "path = [[0, 0], [1, 1]]", "f:8:17: the path is diagonal"},
      {patrol + "path = [\r\n[0, 0],\r\n  [0, 2]]", "f:10:3: 0,2 is outside the map"},
      {patrol + "path = [[0, 0], [2, 0]]", "f:8:8: the path runs over the wall at 2,0"},
      {patrol + "path = [[0, 0]]\nend = 'stop'", "f:9:7: unknown end 'stop'"},
      {patrol + "path = [[0, 0]]\nspeed = 2", "f:9:1: unknown key 'speed'"},
      {patrol + "path = [[0, 0]]\n[patrol.extra]", "f:9:9: unknown key 'extra'"},
      {patrol + "path = [[0, 0]]\n[1]", "f:9:2: unknown key '1'"},
      {patrol + "path = [[0, 0] [1, 0]]", "f:8:16: not valid TOML"},
      {map + "patrol = [{path = [[0, 0]]}]\n[[patrol]]\npath = [[0, 0]]", "f:6:1: not valid TOML"},
  });
}

// Quotes round a key keep its value from being lifted out, so toml++ reads all of the second text.
TEST(WorldFile, PlainMapsAndPathsReadAsTomlReadsThem) {
  const std::string clean = R"(map   = """
S...........
.*.........T
""" # a """ comment
[[patrol]]
path   = [[0, 0], [10, 0]] # it's "short"
end = 'bounce'
[legend]
"'" = """*"""
[[patrol]]
  path   = [
    [2,1], [2 , 0],
  ]
)";
  const std::vector<std::string> pieces{"\n", "\r\n",   "\r",  " ",    "\t",          "\"",
                                        "'",  R"(""")", "'''", "\\",   "#",           "[",
                                        "]",  ",",      "0",   "1",    "99999999999", "_",
                                        "-",  ".",      "é",   "\x01", "\x7f",        "\npath   = [[0, 0]]\n",
                                        ""};
  const auto outcome = [](const std::string& text) {
    const std::string error = refusal(text);
    // Quotes in a bad place change toml++'s words, so only the line of such a mistake is compared.
    if (error.find("not valid TOML") != std::string::npos) return error.substr(0, error.find(':', 2));
    return error == "accepted" ? to_text(parse_world(text)) : error;
  };
  std::mt19937 random(4);
  int accepted = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string text = round % 4 == 0 ? replaced(clean, "\n", "\r\n") : clean;
    for (int i = round % 3; i >= 0; --i) {
      const std::size_t at = 8 + random() % (text.size() - 8);
      const std::size_t length = random() % 2;
      text.replace(at, length, pieces[random() % pieces.size()]);
    }
    const std::string quoted =
        replaced(replaced(replaced(text, "map   =", "'map' ="), "\npath   =", "\n'path' ="),
                 "\n  path   =", "\n  'path' =");
    const std::string plain = outcome(text);
    if (plain.starts_with("map")) ++accepted;
    // A key that has strayed into a string is read as cells or symbols, quotes and all.
    if (plain.find(" 'p'") != std::string::npos) continue;
    ASSERT_EQ(plain, outcome(quoted)) << text;
  }
  EXPECT_GT(accepted, 200);
}

World random_world(std::mt19937& random) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  World world(2 + below(70), 2 + below(4));
  const auto any_cell = [&](int top) {
    return Cell{below(world.width()), top + below(world.height() - top)};
  };
  const bool timed = below(3) > 0;
  for (int i = below(300); i > 0; --i) {
    const std::string open = below(2) == 0 ? "." : "|-";
    const Schedule schedule(
        {below(2) == 0 ? "" : "*{2}", open + "*{" + std::to_string(1 + below(9)) + '}', below(5)});
    world.set(any_cell(1), timed ? schedule : Schedule::plain(static_cast<Symbol>(".*|-"[below(4)])));
  }
  for (int i = timed ? below(3) : 0; i > 0; --i) {
    std::vector<Cell> path(1 + below(5));
    for (Cell& corner : path) corner.x = below(std::min(4, world.width()));
    world.add(Patrol(path, static_cast<Ending>(below(4)), below(7)));
  }
  world.set_starts(below(4) == 0 ? std::vector<Cell>{} : std::vector<Cell>{{0, 0}});
  world.set_targets({any_cell(1)});
  return world;
}

TEST(ToText, ReadsBackAsTheSameWorld) {
  std::mt19937 random(2);
  for (int round = 0; round < 150; ++round) {
    const World world = random_world(random);
    const std::string text = to_text(world);
    const World again = parse_world(text);
    ASSERT_EQ(again.starts(), world.starts()) << text;
    ASSERT_EQ(again.targets(), world.targets()) << text;
    ASSERT_EQ(again.patrols().size(), world.patrols().size()) << text;
    for (Tick tick = 0; tick < 25; ++tick) {
      ASSERT_EQ(symbols_at(again, tick), symbols_at(world, tick)) << text;
      for (std::size_t i = 0; i < world.patrols().size(); ++i) {
        ASSERT_EQ(again.patrols()[i].at(tick), world.patrols()[i].at(tick)) << text;
      }
    }
  }
}

TEST(ToText, PrefersJudgeTextAndRefusesWhatNoFileCanSay) {
  World world = parse_world("map = 'S|.T'");
  EXPECT_EQ(to_text(world), "1 4\nS|.T\n");
  for (const auto& [departure, next] : {std::pair{Step{1, {2, 0}}, Step{2, {3, 0}}},
                                        {{0, {0, 0}}, {1, {2, 0}}},
                                        {{0, {0, 0}}, {1'000'000'000, {0, 0}}}}) {
    World busy = world;
    Route route(departure);
    route.extend(next);
    busy.add(Patrol(route));
    EXPECT_THROW(to_text(busy), Error);
  }
  world.set_targets(world.starts());
  EXPECT_THROW(to_text(world), Error);
}

}  // namespace
}  // namespace tickpath
