#include "show_terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

#include "output.hpp"

namespace tickpath::cli {
namespace {

// The other screen, no cursor and no wrapping; and back.
constexpr std::string_view screen_on = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view screen_off = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

volatile std::sig_atomic_t caught = 0;

void note_signal(int number) {
  if (number != SIGWINCH) caught = number;
}

// A failure shows at the next frame, or is too late to matter.
void send(std::string_view codes) {
  [[maybe_unused]] const auto sent = write(STDOUT_FILENO, codes.data(), codes.size());
}

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

int Terminal::open_keyboard() {
  if (isatty(STDOUT_FILENO) == 0 || variable("TERM") == "dumb") return -1;
  return open("/dev/tty", O_RDONLY | O_CLOEXEC);
}

Terminal::Terminal(int keyboard) : keyboard_(keyboard) { enter(); }

Terminal::~Terminal() {
  leave();
  close(keyboard_);
}

// Signals arrive only inside read(), so a handler has nothing to do but take note.
void Terminal::enter() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : watched) sigaddset(&signals, number);
  pthread_sigmask(SIG_BLOCK, &signals, &old_mask_);
  struct sigaction action {};
  action.sa_handler = note_signal;
  for (std::size_t i = 0; i < watched.size(); ++i) sigaction(watched.at(i), &action, &old_actions_.at(i));

  // In the background this stops the program until the shell has put its own mode away.
  tcdrain(keyboard_);
  tcgetattr(keyboard_, &old_mode_);
  termios mode = old_mode_;
  mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  mode.c_cc[VMIN] = 1;
  mode.c_cc[VTIME] = 0;
  tcsetattr(keyboard_, TCSANOW, &mode);
  send(screen_on);
}

void Terminal::leave() {
  send(screen_off);
  tcsetattr(keyboard_, TCSAFLUSH, &old_mode_);
  for (std::size_t i = 0; i < watched.size(); ++i) sigaction(watched.at(i), &old_actions_.at(i), nullptr);
  pthread_sigmask(SIG_SETMASK, &old_mask_, nullptr);
}

Screen Terminal::screen() {
  Screen screen{.colour = variable("NO_COLOR").empty()};
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    screen.columns = size.ws_col;
    screen.rows = size.ws_row;
  }
  return screen;
}

// Each line is cleared just before it is written: clearing after a full line would take its last cell.
void Terminal::draw(std::string_view lines) {
  std::string codes = "\x1b[H\x1b[K";
  const std::size_t last_line = lines.rfind('\n');
  for (std::size_t i = 0; i < lines.size(); ++i) {
    codes += lines[i];
    if (lines[i] == '\n') codes += i == last_line ? "\x1b[J" : "\x1b[K";
  }
  print_now(codes);
}

std::optional<std::string> Terminal::read(std::optional<double> seconds) {
  fd_set readable;
  FD_ZERO(&readable);
  FD_SET(keyboard_, &readable);
  const auto nanoseconds = static_cast<std::int64_t>(seconds.value_or(0) * 1e9);
  const timespec limit{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
  const int ready =
      pselect(keyboard_ + 1, &readable, nullptr, nullptr, seconds ? &limit : nullptr, &old_mask_);
  if (const int number = caught; number != 0) {
    caught = 0;
    leave();
    std::raise(number);
    enter();
  }
  if (ready <= 0) return "";
  std::string keys(256, '\0');
  const ssize_t count = ::read(keyboard_, keys.data(), keys.size());
  if (count <= 0) return std::nullopt;
  keys.resize(count);
  return keys;
}

}  // namespace tickpath::cli
