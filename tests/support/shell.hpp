// Files and shell commands in a folder that goes away.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace tickpath::testing_shell {

// One shell word.
inline std::string word(const std::string& text) {
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

inline std::string contents(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

class Shell {
 public:
  Shell() {
    if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
  }
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  std::string path(const std::string& name) const { return folder_ + '/' + name; }
  void write(const std::string& name, const std::string& text) const { std::ofstream(path(name)) << text; }

  // What a bash script prints, on both streams, followed by a line that says so if it fails.
  std::string run(const std::string& script) const {
    write(".script", script);
    const std::string command = "cd " + word(folder_) + " && bash .script </dev/null >.output 2>&1";
    const bool passed = std::system(command.c_str()) == 0;
    return contents(path(".output")) + (passed ? "" : "(failed)\n");
  }

 private:
  std::string folder_ = std::filesystem::temp_directory_path() / "tickpath-test-XXXXXX";
};

}  // namespace tickpath::testing_shell
