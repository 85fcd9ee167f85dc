// The three commands, through the shell: their files and exit statuses.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace {

using testing::EndsWith;
using tickpath::testing_shell::Shell;
using tickpath::testing_shell::word;

// Standard output and error, and then the exit status in brackets.
std::string transcript(const std::string& script) {
  return Shell().run("tickpath() { " + word(TICKPATH_COMMAND) +
                     " \"$@\"; }; faulty=" + word(TICKPATH_FAULTY) + "\n" + script + "\nprintf '[%d]' $?");
}

TEST(GenerateCommand, FollowsItsFlags) {
  EXPECT_EQ(transcript("tickpath generate --size 1x3 --stairs 0 --walls 100% --count 2 | tr -d 'ST'"
                       " | grep -c -x -e '1 3' -e '[*]'"),
            "4\n[0]");
  for (const std::string flags : {"--size 20", "--size 0x5", "--size 1x1", "--walls 101", "--count -1",
                                  "--kind nope", "--tests d --size 5x5"}) {
    EXPECT_THAT(transcript("tickpath generate " + flags), testing::MatchesRegex("tickpath: [^\n]+\n\\[2]"));
  }
}

TEST(GenerateCommand, WritesTestsWithTheirAnswers) {
  EXPECT_EQ(transcript("tickpath generate --tests a/b --count 2 --allow-unreachable &&"
                       " cmp <(tickpath solve a/b/*.in) <(cat a/b/*.ans) && cat a/b/*-unreachable.ans"),
            "wrote 23 tests to a/b\n-1\n-1\n[0]");
}

TEST(GenerateCommand, WritesNoTestIfOneIsInTheWay) {
  EXPECT_EQ(transcript("mkdir d; echo mine >d/07-maze.ans; tickpath generate --tests d --count 1; echo $?;"
                       " cat d/*"),
            "d/07-maze.ans: already exists, so nothing was written\n2\nmine\n[0]");
}

TEST(ValidateCommand, ExitsWithItsVerdict) {
  EXPECT_EQ(transcript("tickpath generate --count 3 | tickpath validate"), "valid: 3 cases\n[0]");
  EXPECT_THAT(transcript("tickpath generate --size 21x5 | tickpath validate"), EndsWith("20\n[1]"));
  EXPECT_THAT(transcript("tickpath generate --size 21x5 | tickpath validate --max-size 21x5 --kattis"),
              EndsWith("[42]"));
  EXPECT_THAT(transcript("tickpath validate --kattis"), EndsWith("[43]"));
  EXPECT_THAT(transcript("tickpath validate --kattis missing.in"), EndsWith("[2]"));
}

TEST(StressCommand, ExitsWithItsVerdictAndSavesOnlyAFault) {
  const std::string stress = "tickpath stress --time-limit 20 --count 500 --save small -- ";
  EXPECT_EQ(transcript(stress + "\"$faulty\" && ls"), "Passed 500 cases.\n[0]");
  EXPECT_EQ(
      transcript(stress + "\"$faulty\" never-waits >/dev/null; echo $?; \"$faulty\" never-waits <small"),
      "1\n-1\n[0]");
  EXPECT_EQ(transcript(stress + "./missing"),
            "tickpath: cannot start './missing': No such file or directory\n[2]");
}

TEST(StressCommand, PassesWordsOnUntouched) {
  EXPECT_THAT(transcript("tickpath stress --time-limit 20 -- echo '$HOME' '*;' --seed"),
              testing::HasSubstr("Your answer:  $HOME *; --seed\n"));
}

}  // namespace
