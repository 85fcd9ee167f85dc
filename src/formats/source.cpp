#include "formats/source.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "tickpath/error.hpp"

namespace tickpath {
namespace {

// Small enough to stay in the second-level cache, large enough to hide the system call.
constexpr std::size_t window_size = std::size_t{128} << 10;
constexpr std::size_t cache_line = 64;

[[noreturn]] void fail(const char* action, const std::string& name) {
  const std::string reason = std::generic_category().message(errno);
  throw Error(std::string("cannot ") + action + ": " + reason, {name});
}

}  // namespace

Source Source::open(const std::string& path) {
  Source source;
  const bool standard = path == "-";
  source.name_ = standard ? "<stdin>" : path;
  const int descriptor = standard ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail("open", path);
  source.descriptor_.reset(new int(descriptor), [standard](const int* owned) {
    if (!standard) ::close(*owned);
    delete owned;
  });
  struct stat status {};
  if (::fstat(descriptor, &status) != 0) fail("read", source.name_);
  if (S_ISREG(status.st_mode) && status.st_size > 0) {
    source.origin_ = std::clamp<off_t>(::lseek(descriptor, 0, SEEK_CUR), 0, status.st_size);
    source.size_ = status.st_size - source.origin_;
  }
  return source;
}

Source Source::of_text(std::string_view text, std::string name) {
  Source source;
  source.name_ = std::move(name);
  source.text_ = text;
  source.size_ = text.size();
  return source;
}

Source Source::fork() const {
  Source other;
  other.name_ = name_;
  other.descriptor_ = descriptor_;
  other.text_ = text_;
  other.size_ = size_;
  other.origin_ = origin_;
  return other;
}

void Source::seek(std::uint64_t offset) {
  window_offset_ = offset;
  begin_ = end_ = 0;
  ended_ = false;
}

bool Source::refill() {
  if (ended_) return false;
  const std::size_t kept = end_ - begin_;
  const std::size_t usual = std::min<std::uint64_t>(window_size, size_.value_or(window_size) + 1);
  const std::size_t capacity = std::max(usual, 2 * kept);
  if (window_.size() < cache_line + capacity + slack) window_.resize(cache_line + capacity + slack);
  // The kernel copies far quicker when each byte keeps its place in its cache line.
  const std::size_t first =
      (origin_ + offset() - reinterpret_cast<std::uintptr_t>(window_.data())) % cache_line;
  if (first != begin_) std::memmove(window_.data() + first, window_.data() + begin_, kept);
  window_offset_ = offset() - first;
  begin_ = first;
  end_ = first + kept;
  const std::size_t count = read(window_.data() + end_, capacity - kept);
  end_ += count;
  ended_ = count == 0;
  return !ended_;
}

std::size_t Source::read(char* into, std::size_t room) {
  const std::uint64_t from = window_offset_ + end_;
  if (!descriptor_) return from < text_.size() ? text_.copy(into, room, from) : 0;
  if (!size_ && before_wait) before_wait();
  for (;;) {
    const ssize_t count = size_ ? ::pread(*descriptor_, into, room, static_cast<off_t>(origin_ + from))
                                : ::read(*descriptor_, into, room);
    if (count >= 0) return count;
    if (errno != EINTR) fail("read", name_);
  }
}

}  // namespace tickpath
