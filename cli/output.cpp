#include "output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <mutex>

namespace tickpath::cli {
namespace {

std::mutex terminal_mutex;
bool status_shown = false;

bool put(std::FILE* stream, std::string_view text) {
  return text.empty() || std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

void erase_status() {
  if (status_shown) put(stderr, "\r\x1b[K");
  status_shown = false;
}

[[noreturn]] void fail(const std::string& name, int reason = errno) {
  throw Error("cannot write: " + std::generic_category().message(reason), {name});
}

[[noreturn]] void fail_to_print() {
  if (errno == EPIPE) throw ClosedPipe();
  fail("<stdout>");
}

// Closes the descriptor. False, with errno set, on failure.
bool write_and_close(int descriptor, std::string_view content) {
  std::FILE* stream = ::fdopen(descriptor, "wb");
  if (stream == nullptr) return false;
  const bool written = put(stream, content);
  return std::fclose(stream) == 0 && written;
}

bool is_open_as(int descriptor, const struct stat& file) {
  struct stat open {};
  return ::fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino;
}

mode_t usual_mode() {
  const mode_t mask = ::umask(0);
  ::umask(mask);
  return 0666 & ~mask;
}

void replace_file(const std::string& path, std::string_view content, mode_t mode) {
  std::filesystem::path target = path;
  while (is_symlink(target)) target = target.parent_path() / read_symlink(target);
  std::string draft = target.parent_path() / ".tickpath-XXXXXX";
  const int descriptor = ::mkstemp(draft.data());
  if (descriptor < 0) fail(path);
  ::fchmod(descriptor, mode);  // some file systems have no modes
  if (write_and_close(descriptor, content) && ::rename(draft.c_str(), target.c_str()) == 0) return;
  const int reason = errno;
  ::unlink(draft.c_str());
  fail(path, reason);
}

}  // namespace

void prepare_output() {
  // An ignored signal would stay ignored in the programs that `stress` starts; a handled one does not.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, [](int /*signal*/) {});
}

void print(std::string_view text) {
  static const bool on_terminal = ::isatty(STDOUT_FILENO) != 0;
  const std::scoped_lock lock(terminal_mutex);
  if (on_terminal) erase_status();
  if (!put(stdout, text)) fail_to_print();
}

void flush() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void print_now(std::string_view text) {
  print(text);
  flush();
}

void print_error(std::string_view text) {
  const std::scoped_lock lock(terminal_mutex);
  erase_status();
  std::fflush(stdout);
  put(stderr, text);
}

void show_status(std::string_view line) {
  const std::scoped_lock lock(terminal_mutex);
  if (line.empty()) return erase_status();
  put(stderr, '\r' + std::string(line) + "\x1b[K");
  status_shown = true;
}

void write_file(const std::string& path, std::string_view content) {
  struct stat file {};
  const bool exists = ::stat(path.c_str(), &file) == 0;
  if (path == "-" || (exists && is_open_as(STDOUT_FILENO, file))) return print_now(content);
  if (!exists && errno != ENOENT) fail(path);
  if (!exists) return replace_file(path, content, usual_mode());
  if (::access(path.c_str(), W_OK) != 0) fail(path);
  if (S_ISREG(file.st_mode) && !is_open_as(STDERR_FILENO, file)) {
    return replace_file(path, content, file.st_mode & 0777);
  }
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  if (descriptor < 0 || !write_and_close(descriptor, content)) fail(path);
}

}  // namespace tickpath::cli
