#include "contest/process.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <csignal>

#include "contest/descriptor.hpp"

namespace tickpath::contest {
namespace {

constexpr std::size_t errors_kept = 4096;

// Keeps back the signals that would end us, until the program under test is gone.
class HeldSignals {
 public:
  HeldSignals() : pending_(hold(previous_)) {}
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { ::pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

  // Readable while one is being kept back.
  int pending() const { return pending_.get(); }

 private:
  static int hold(sigset_t& previous) {
    sigset_t held;
    ::sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
      struct sigaction action {};
      ::sigaction(signal, nullptr, &action);
      if (action.sa_handler != SIG_IGN) ::sigaddset(&held, signal);  // as under nohup
    }
    const int pending = checked(::signalfd(-1, &held, SFD_CLOEXEC));
    ::pthread_sigmask(SIG_BLOCK, &held, &previous);
    return pending;
  }

  sigset_t previous_{};
  Descriptor pending_;
};

// False if nothing came, and then the event is switched off.
bool read_some(pollfd& event, std::string& text) {
  if (event.revents == 0) return false;
  std::array<char, 1 << 16> buffer;
  const ssize_t count = ::read(event.fd, buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), count);
  if (count <= 0) event.fd = -1;
  return count > 0;
}

[[noreturn]] void cannot_start(const std::string& program, int error) {
  std::string cause = "cannot start '" + program + "': " + std::generic_category().message(error);
  const bool exists = ::access(program.c_str(), F_OK) == 0;
  if (exists && error == ENOENT && program.find('/') == std::string::npos) {
    cause += "; for the file in this folder, write ./" + program;
  } else if (exists && error == ENOENT) {
    cause += "; the file is there, so check the interpreter on its #! line, and that line's ending";
  } else if (exists) {
    cause += "; compile it first, or name its interpreter, as in 'python3 sol.py'";
  } else if (program.find(' ') != std::string::npos) {
    cause += "; no shell reads the command, so give its words without quotes";
  }
  throw Error(cause);
}

// One warden, and our ends of the pipes to it.
class Session {
 public:
  Session(const std::vector<std::string>& command, int input, Limits limits) : warden_(checked(::fork())) {
    if (warden_ == 0) ::_exit(be_warden(command, input, limits));
    for (Pipe* pipe : {&output_, &errors_, &report_}) pipe->writing.close();
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() {
    lifeline_.writing.close();
    while (::waitpid(warden_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  Run follow(int interruption) const {
    Run run;
    std::string report;
    std::array<pollfd, 4> events{{{output_.reading.get(), POLLIN, 0},
                                  {errors_.reading.get(), POLLIN, 0},
                                  {report_.reading.get(), POLLIN, 0},
                                  {interruption, POLLIN, 0}}};
    // The report comes last, so once it is in, the other pipes hold all that they ever will.
    for (bool more = true; more || events[2].fd >= 0;) {
      if (::poll(events.data(), events.size(), events[2].fd >= 0 ? -1 : 0) < 0) continue;
      if (events[3].revents != 0) throw Error("interrupted");
      more = read_some(events[0], run.output);
      more |= read_some(events[1], run.errors);
      read_some(events[2], report);
      if (run.errors.size() > errors_kept) run.errors.erase(0, run.errors.size() - errors_kept);
      if (run.output.size() > output_limit) {
        run.ruling = Ruling::output_limit;
        return run;
      }
    }
    if (report.size() != sizeof(Termination)) throw Error("the process that watched the program has died");
    Termination ending;
    report.copy(reinterpret_cast<char*>(&ending), sizeof ending);
    static_cast<Termination&>(run) = ending;
    return run;
  }

 private:
  // The fork's exit status. No exception may carry it back into our caller.
  int be_warden(const std::vector<std::string>& command, int input, Limits limits) try {
    lifeline_.writing.close();
    const Termination ending = supervise(command, {input, output_.writing.get(), errors_.writing.get()},
                                         lifeline_.reading.get(), limits);
    return ::write(report_.writing.get(), &ending, sizeof ending) < 0 ? 1 : 0;
  } catch (...) {
    return 1;
  }

  Pipe output_;
  Pipe errors_;
  Pipe report_;
  Pipe lifeline_;
  pid_t warden_;
};

}  // namespace

Run run_program(const std::vector<std::string>& command, std::string_view input, Limits limits) {
  const Descriptor file(::memfd_create("cases", MFD_CLOEXEC));
  while (!input.empty()) input.remove_prefix(checked(::write(file.get(), input.data(), input.size())));
  ::lseek(file.get(), 0, SEEK_SET);

  const HeldSignals signals;
  Run run = Session(command, file.get(), limits).follow(signals.pending());
  if (run.start_error != 0) cannot_start(command.front(), run.start_error);
  run.read_input = ::lseek(file.get(), 0, SEEK_CUR) > 0;
  return run;
}

}  // namespace tickpath::contest
