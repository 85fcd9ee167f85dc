// The terminal as a whole screen and a keyboard.
#pragma once

#include <termios.h>

#include <array>
#include <csignal>
#include <optional>
#include <string>

#include "tickpath/render.hpp"

namespace tickpath::cli {

// Gives the terminal back as it was: on destruction, before a signal ends the program, and while
// the program is suspended.
class Terminal {
 public:
  // The controlling terminal, since standard input may have been the world. Negative if there is none,
  // or standard output cannot show a screen.
  static int open_keyboard();

  explicit Terminal(int keyboard);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  static Screen screen();
  static void draw(std::string_view lines);
  // Waits for keys, for a reason to draw again, or for that long. Nothing once the keyboard is gone.
  std::optional<std::string> read(std::optional<double> seconds);

 private:
  static constexpr std::array watched{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

  void enter();
  void leave();

  int keyboard_;
  termios old_mode_{};
  sigset_t old_mask_{};
  std::array<struct sigaction, watched.size()> old_actions_{};
};

}  // namespace tickpath::cli
