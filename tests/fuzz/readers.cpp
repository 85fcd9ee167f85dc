// A libFuzzer target for every reader. Any input must give a result or an Error, and nothing worse.
#include <cstdlib>

#include "formats/query_reader.hpp"
#include "tickpath/tickpath.hpp"

namespace tickpath {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void read_world(std::string_view text) {
  const std::string written = to_text(parse_world(text));
  try {
    require(to_text(parse_world(written)) == written);
  } catch (const Error&) {
    std::abort();
  }
}

void read_schedule(std::string_view text) {
  const std::size_t middle = std::min(text.size(), text.find(' '));
  const Schedule schedule({std::string(text.substr(0, middle)), std::string(trim(text.substr(middle))), 5});
  const Tick tick = schedule.once_length();
  require(schedule.at(tick) == schedule.at(tick + schedule.loop_length()));
}

void read_queries(std::string_view text) {
  static const World world(6, 4);
  Source source = Source::of_text(text, "text");
  QueryReader reader(source, world);
  while (const auto row = reader.next()) require(world.contains(row->from) && world.contains(row->to));
}

void read_cases(std::string_view text) { solve_text(text); }

}  // namespace
}  // namespace tickpath

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tickpath;
  for (const auto read : {read_world, read_schedule, read_queries, read_cases}) {
    try {
      read({reinterpret_cast<const char*>(data), size});
    } catch (const Error& error) {
      require(printable(error.what()) == error.what());
    }
  }
  return 0;
}
