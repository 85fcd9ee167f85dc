#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "tickpath/error.hpp"

namespace tickpath::contest {

// The result of a system call that must succeed.
template <class Result>
Result checked(Result result) {
  if (result < 0) throw Error("cannot run the program: " + std::generic_category().message(errno));
  return result;
}

// An open file that closes itself.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(checked(number)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  int get() const { return number_; }
  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

struct Pipe {
  Pipe() : Pipe(open()) {}

  Descriptor reading;
  Descriptor writing;

 private:
  explicit Pipe(std::array<int, 2> ends) : reading(ends[0]), writing(ends[1]) {}

  static std::array<int, 2> open() {
    std::array<int, 2> ends{};
    checked(::pipe2(ends.data(), O_CLOEXEC));
    return ends;
  }
};

}  // namespace tickpath::contest
