// Files of judge cases, solved by whole processes: start-up, reading, checking and writing all count.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>

#include "maps.hpp"
#include "race.hpp"

namespace tickpath::bench {
namespace {

using File = std::shared_ptr<std::FILE>;

File temporary_file() {
  std::FILE* const file = std::tmpfile();
  if (file == nullptr) throw std::runtime_error("cannot make a temporary file");
  return {file, [](std::FILE* open) { std::fclose(open); }};
}

// With nothing in its environment but the cap on the instruction set.
Lap run_program(std::vector<std::string> command, Isa isa, const File& input) {
  std::vector<char*> arguments(command.size() + 1);
  std::transform(command.begin(), command.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  std::string cap = std::string("TICKPATH_ISA=") + isa_name(isa);
  const std::array<char*, 2> environment = {cap.data(), nullptr};

  const File output = temporary_file();
  lseek(fileno(input.get()), 0, SEEK_SET);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
  int status = -1;
  const double seconds = seconds_for([&] {
    pid_t child = 0;
    if (posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environment.data()) == 0) {
      waitpid(child, &status, 0);
    }
  });
  posix_spawn_file_actions_destroy(&actions);
  if (status != 0) throw std::runtime_error(command[0] + " failed");

  Answers answers;
  std::rewind(output.get());
  for (int answer = 0; std::fscanf(output.get(), "%d", &answer) == 1;) answers.push_back(answer);
  return {seconds, answers};
}

Contender<File> program(const std::string& name, const std::vector<std::string>& command,
                        Isa isa = best_isa()) {
  return {name, [=](const File& input) { return [=] { return run_program(command, isa, input); }; }};
}

struct Batch {
  std::string name;
  int count;
  int least_side;
  int most_side;
  std::string line_end = "\n";
};

File write_batch(const Batch& batch, std::uint64_t seed) {
  Dice dice(seed);
  File file = temporary_file();
  for (int i = 0; i < batch.count; ++i) {
    const int width = dice.between(batch.least_side, batch.most_side);
    const int height = dice.between(batch.least_side, batch.most_side);
    std::fputs(judge_case(width, height, batch.line_end, dice).c_str(), file.get());
  }
  if (std::fflush(file.get()) != 0 || std::ferror(file.get()) != 0)
    throw std::runtime_error("cannot write the cases");
  return file;
}

}  // namespace

void add_judge_heats(const Settings& settings) {
  const auto add = [&](const std::string& table, Batch batch,
                       const std::vector<Contender<File>>& contenders) {
    batch.count = std::min(batch.count, settings.count(batch.count));
    batch.least_side = settings.side(batch.least_side);
    batch.most_side = settings.side(batch.most_side);
    race(
        {table, batch.name, batch.count}, [=] { return write_batch(batch, settings.seed); }, contenders);
  };

  const std::vector<std::string> solve = {TICKPATH_COMMAND, "solve", "--threads", "1"};
  const auto classic = program("hdu1180.cpp", {TICKPATH_CLASSIC});
  const std::vector<Contender<File>> methods = {
      program("tickpath", solve), program("2 threads", {TICKPATH_COMMAND, "solve", "--threads", "2"}),
      program("scalar BFS", {TICKPATH_SCALAR}), classic};
  std::vector<Contender<File>> with_each_set = methods;
  for (const Isa isa : {Isa::avx2, Isa::sse4, Isa::portable}) {
    if (isa < best_isa()) with_each_set.push_back(program(isa_name(isa), solve, isa));
  }

  add("judge cases", {"20×20", 200'000, 20, 20}, with_each_set);
  add("judge cases", {"20×20, CRLF", 200'000, 20, 20, "\r\n"}, with_each_set);
  add("judge cases", {"11×11", 500'000, 11, 11}, with_each_set);
  add("judge cases", {"5×5", 1'000'000, 5, 5}, with_each_set);
  add("judge cases", {"2×2 to 20×20", 400'000, 2, 20}, with_each_set);
  add("start-up", {"one 20×20 case", 1, 20, 20}, {program("tickpath", {TICKPATH_COMMAND, "solve"}), classic});
  add("large cases", {"32×32", 30'000, 32, 32}, methods);
  add("large cases", {"64×64", 10'000, 64, 64}, methods);
  add("large cases", {"256×256", 1000, 256, 256}, methods);
  add("large cases", {"1024×1024", 60, 1024, 1024}, methods);
  add("large cases", {"4096×4096", 8, 4096, 4096}, methods);
}

}  // namespace tickpath::bench
