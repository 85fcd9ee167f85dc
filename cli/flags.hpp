// Values of flags, and the flags that several commands share.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "tickpath/query.hpp"
#include "tickpath/world.hpp"

namespace tickpath::cli {

// Decimal only. Each throws Error, saying what was expected.
std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most);
double parse_decimal(std::string_view text, double least, double most);
Cell parse_cell(std::string_view text);

// Every option keeps a reference to what it fills in.
Option threads_option(int& threads);

// A world and what to ask of it.
struct Question {
  std::string path;
  std::int64_t case_number = 1;
  Query query;

  // The WORLD argument, and the named ones of --case, --from, --to, --depart, --stay, --nearest
  // and --horizon.
  std::vector<Option> options(std::initializer_list<std::string_view> flags);
  // WORLD and all of them.
  std::vector<Option> route_options();

  World load() const;
};

constexpr Exit exit_for(Status status) {
  if (status == Status::undecided) return Exit::undecided;
  return status == Status::unreachable ? Exit::no : Exit::done;
}

}  // namespace tickpath::cli
