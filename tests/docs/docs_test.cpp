// Runs the examples in README.md and docs/*.md. A page's examples run in order, in one bash, in a scratch
// folder that has a copy of examples/, with tickpath on PATH.
//
//   console  "$ command" lines, each followed by all that it prints; a line "..." stands for any lines.
//            A command goes on over lines that start with "> ".
//   cpp      if it has a main(), it is compiled and run, and must print the text block that comes next
//   toml     must load as a world
#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "support/shell.hpp"
#include "tickpath/formats.hpp"

namespace tickpath {
namespace {

using testing_shell::contents;
using testing_shell::Shell;
using testing_shell::word;
using Lines = std::vector<std::string>;

struct Block {
  int line;  // of its opening fence
  std::string language;
  std::string text{};
};

struct Example {
  int line;
  std::string command;
  std::string expected{};
};

// Without the blank lines at the end.
Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

bool matches(std::span<const std::string> pattern, std::span<const std::string> lines) {
  std::vector<bool> fits(lines.size() + 1);  // whether the pattern so far can take just so many lines
  fits[0] = true;
  for (const std::string& wanted : pattern) {
    std::vector<bool> next(fits.size());
    for (std::size_t n = 0; n < next.size(); ++n) {
      if (wanted == "...") {
        next[n] = fits[n] || (n > 0 && next[n - 1]);
      } else {
        next[n] = n > 0 && fits[n - 1] && lines[n - 1] == wanted;
      }
    }
    fits = next;
  }
  return fits.back();
}

std::vector<Block> blocks_of(const std::string& page) {
  std::vector<Block> blocks;
  bool inside = false;
  std::size_t indent = 0;  // a block in a list item is indented as its fence is
  int number = 0;
  for (const std::string& line : lines_of(page)) {
    ++number;
    const std::size_t margin = std::min(line.find_first_not_of(' '), line.size());
    if (line.compare(margin, 3, "```") == 0) {
      inside = !inside;
      indent = margin;
      if (inside) blocks.push_back({number, line.substr(margin + 3)});
    } else if (inside) {
      blocks.back().text += line.substr(std::min(indent, margin)) + '\n';
    }
  }
  EXPECT_FALSE(inside) << "the last block is not closed";
  return blocks;
}

void add_session(const Block& block, std::vector<Example>& examples) {
  ASSERT_TRUE(block.text.starts_with("$ ")) << "no command opens the block at line " << block.line;
  int number = block.line;
  for (const std::string& line : lines_of(block.text)) {
    ++number;
    if (line.starts_with("$ ")) {
      examples.push_back({number, line.substr(2)});
    } else if (line.starts_with("> ") && examples.back().expected.empty()) {
      examples.back().command += '\n' + line.substr(2);
    } else {
      examples.back().expected += line + '\n';
    }
  }
}

void run_examples(const std::string& name, const std::vector<Example>& examples, const Shell& shell) {
  std::string script = "PATH=$(dirname " + word(TICKPATH_COMMAND) + "):$PATH outputs=$PWD\n" +
                       "mkdir page && cd page && cp -r " + word(TICKPATH_EXAMPLES) + " .\n";
  for (const Example& example : examples) {
    script += "{ " + example.command + "\n} >\"$outputs/" + std::to_string(example.line) + "\" 2>&1\n";
  }
  ASSERT_EQ(shell.run(script + "true\n"), "");

  for (const Example& example : examples) {
    const std::string printed = contents(shell.path(std::to_string(example.line)));
    if (matches(lines_of(example.expected), lines_of(printed))) continue;
    ADD_FAILURE_AT(name.c_str(), example.line) << "$ " << example.command << "\nprinted\n"
                                               << printed << "but the page says\n"
                                               << example.expected;
  }
}

void check_page(const std::string& name, const std::string& page) {
  const Shell shell;
  const std::vector<Block> blocks = blocks_of(page);
  std::vector<Example> examples;
  for (auto block = blocks.begin(); block != blocks.end(); ++block) {
    SCOPED_TRACE(name + ':' + std::to_string(block->line));
    if (block->language == "console") {
      add_session(*block, examples);
    } else if (block->language == "toml") {
      EXPECT_NO_THROW(parse_world(block->text));
    } else if (block->language == "cpp" && block->text.find("int main(") != std::string::npos) {
      const auto output = block + 1;
      ASSERT_TRUE(output != blocks.end() && output->language == "text") << "no text block follows";
      const std::string source = "line" + std::to_string(block->line) + ".cpp";
      shell.write(source, block->text);
      examples.push_back({block->line,
                          word(TICKPATH_COMPILER) + ' ' + word(shell.path(source)) + " @" +
                              word(TICKPATH_FLAGS) + " -o ../program && ../program || echo exit status $?",
                          output->text});
    }
  }
  run_examples(name, examples, shell);
}

std::vector<std::filesystem::path> pages() {
  std::vector<std::filesystem::path> found;
  for (const char* const folder : {TICKPATH_ROOT, TICKPATH_ROOT "/docs"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.path().extension() == ".md") found.push_back(entry.path());
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

class Page : public ::testing::TestWithParam<std::filesystem::path> {};

TEST_P(Page, ExamplesDoAsTheySay) { check_page(GetParam(), contents(GetParam())); }

INSTANTIATE_TEST_SUITE_P(Docs, Page, ::testing::ValuesIn(pages()), [](const auto& page) {
  std::string name = page.param.stem();
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

TEST(Runner, KeepsOneShellAndSkipsLines) {
  check_page("page", "```console\n$ n=5; false\n$ echo $?\n1\n$ seq \\\n> $n\n1\n...\n4\n5\n...\n```\n");
}

TEST(Runner, CatchesWhatIsWrong) {
  EXPECT_NONFATAL_FAILURE(check_page("page", "```console\n$ seq 3\n1\n2\n```\n"), "the page says");
  EXPECT_NONFATAL_FAILURE(check_page("page", "  ```console\n  $ seq 3\n  ...\n  2\n  ```\n"),
                          "the page says");
  EXPECT_NONFATAL_FAILURE(check_page("page", "```toml\nmap = 3\n```\n"), "parse_world");
  EXPECT_NONFATAL_FAILURE(check_page("page", "```cpp\nint main() { return 3; }\n```\n```text\n```\n"),
                          "exit status 3");
}

}  // namespace
}  // namespace tickpath
