// Solves the judge cases on standard input, which must be a clean file, with the scalar baseline.
// It checks nothing, and maps the file in place of reading it.
#include <sys/mman.h>
#include <sys/stat.h>

#include <charconv>
#include <cstdio>
#include <string>

#include "scalar_bfs.hpp"

int main() {
  struct stat input {};
  if (fstat(0, &input) != 0) return 2;
  const void* const bytes = mmap(nullptr, input.st_size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, 0, 0);
  if (bytes == MAP_FAILED) return 2;
  const char* next = static_cast<const char*>(bytes);
  const char* const end = next + input.st_size;

  tickpath::bench::ScalarBfs search;
  std::string answers;
  while (next != end) {
    int height = 0;
    int width = 0;
    next = std::from_chars(next, end, height).ptr + 1;
    next = std::from_chars(next, end, width).ptr;
    const int line_end = *next == '\r' ? 2 : 1;
    const int line = width + line_end;
    const std::string_view rows(next + line_end, static_cast<std::size_t>(height) * line);
    next = rows.data() + rows.size();

    search.resize(width, height);
    for (int y = 0; y < height; ++y) search.set_row(y, &rows[y * line]);
    const auto take = [&](char mark) {
      const int at = static_cast<int>(rows.find(mark));
      const tickpath::Cell cell{at % line, at / line};
      search.set(cell, '.');
      return cell;
    };
    answers += std::to_string(search.arrival(take('S'), take('T')));
    answers += '\n';
  }
  return std::fwrite(answers.data(), 1, answers.size(), stdout) == answers.size() ? 0 : 2;
}
