#include "contest/warden.hpp"

#include <dirent.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <fstream>

#include "contest/descriptor.hpp"
#include "contest/stopwatch.hpp"

namespace tickpath::contest {
namespace {

constexpr int sample_milliseconds = 4;
// For a helper such as `tee`, which ends just after the program does.
constexpr double grace_seconds = 0.1;

std::string proc(pid_t process, const std::string& file) { return "/proc/" + std::to_string(process) + file; }

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  DIR* threads = ::opendir(proc(process, "/task").c_str());
  if (threads == nullptr) return children;
  while (const dirent* thread = ::readdir(threads)) {
    const std::string name = thread->d_name;
    if (name.starts_with('.')) continue;
    std::ifstream list(proc(process, "/task/" + name + "/children"));
    for (pid_t child = 0; list >> child;) children.push_back(child);
  }
  ::closedir(threads);
  return children;
}

std::int64_t resident_bytes_of_descendants() {
  std::int64_t pages = 0;
  for (std::vector<pid_t> unseen = children_of(::getpid()); !unseen.empty();) {
    const pid_t process = unseen.back();
    unseen.pop_back();
    std::int64_t mapped = 0;
    std::int64_t resident = 0;
    std::ifstream(proc(process, "/statm")) >> mapped >> resident;
    pages += resident;
    for (const pid_t child : children_of(process)) unseen.push_back(child);
  }
  return pages * ::sysconf(_SC_PAGESIZE);
}

// Only our own children are killed by number: until we reap one, its number cannot pass to a stranger.
// Their children then become ours.
void kill_descendants() {
  for (std::vector<pid_t> children; !(children = children_of(::getpid())).empty();) {
    for (const pid_t child : children) {
      if (::getpgid(child) == child) ::kill(-child, SIGKILL);
    }
    // A child that has become another user cannot be killed, and must not be waited for.
    std::erase_if(children, [](pid_t child) { return ::kill(child, SIGKILL) != 0; });
    if (children.empty()) return;
    for (const pid_t child : children) ::waitpid(child, nullptr, 0);
  }
}

// An errno value.
int spawn(pid_t& process, std::vector<std::string> command, std::array<int, 3> streams) {
  std::vector<char*> words(command.size() + 1);
  std::transform(command.begin(), command.end(), words.begin(),
                 [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream)
    ::posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t signals;
  ::sigemptyset(&signals);
  ::posix_spawnattr_setsigmask(&attributes, &signals);
  ::sigfillset(&signals);
  ::posix_spawnattr_setsigdefault(&attributes, &signals);
  ::posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  const int error = ::posix_spawnp(&process, words[0], &actions, &attributes, words.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  ::posix_spawnattr_destroy(&attributes);
  return error;
}

// Returns a descriptor that is readable when a child has ended.
int become_warden() {
  sigset_t signals;
  ::sigfillset(&signals);
  ::sigprocmask(SIG_SETMASK, &signals, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  ::setsid();  // away from the terminal and its signals
  checked(::prctl(PR_SET_CHILD_SUBREAPER, 1));
  const rlimit no_core_files{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core_files);
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  return ::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

// The kernel's record of a child's peak catches what sampling misses. But a child starts with our own
// peak on its record, so only a higher one is its doing.
std::int64_t recorded_peak_bytes() {
  constexpr std::int64_t margin_kilobytes = 1024;
  rusage ours{};
  rusage theirs{};
  ::getrusage(RUSAGE_SELF, &ours);
  ::getrusage(RUSAGE_CHILDREN, &theirs);
  return theirs.ru_maxrss > ours.ru_maxrss + margin_kilobytes ? theirs.ru_maxrss * 1024 : 0;
}

// Reaps what has ended, and says whether any child is left.
bool reap(pid_t program, std::optional<int>& program_status) {
  int status = 0;
  pid_t ended = 0;
  while ((ended = ::waitpid(-1, &status, WNOHANG)) > 0) {
    if (ended == program) program_status = status;
  }
  return ended == 0;
}

}  // namespace

Termination supervise(const std::vector<std::string>& command, std::array<int, 3> streams, int lifeline,
                      Limits limits) {
  const Descriptor endings(become_warden());
  Termination ending;
  pid_t program = 0;
  ending.start_error = spawn(program, command, streams);
  if (ending.start_error != 0) return ending;

  const Stopwatch clock;
  std::optional<int> status;
  while (ending.ruling == Ruling::accepted) {
    std::array<pollfd, 2> events{{{endings.get(), POLLIN, 0}, {lifeline, POLLIN, 0}}};
    ::poll(events.data(), events.size(), sample_milliseconds);
    if (events[1].revents != 0) break;
    signalfd_siginfo signal{};
    while (::read(endings.get(), &signal, sizeof signal) > 0) continue;
    if (!status) ending.seconds = clock.seconds();
    const bool running = reap(program, status);
    ending.bytes = std::max(ending.bytes, running ? resident_bytes_of_descendants() : recorded_peak_bytes());
    if (ending.bytes > limits.bytes) {
      ending.ruling = Ruling::memory_limit;
    } else if (ending.seconds > limits.seconds) {
      ending.ruling = Ruling::time_limit;
    } else if (status.value_or(0) != 0) {
      ending.ruling = Ruling::crash;
    } else if (!running) {
      return ending;
    } else if (status && clock.seconds() > ending.seconds + grace_seconds) {
      ending.ruling = Ruling::stray_process;
    }
  }
  if (!status) ::kill(-program, SIGKILL);
  kill_descendants();
  ending.status = status.value_or(0);
  return ending;
}

}  // namespace tickpath::contest
