// The baseline: a breadth-first search, one cell at a time, as fast as we could make it without vectors.
// It has a padded byte grid, a flat queue and an early exit, and it restores only the cells that it marked.
#pragma once

#include <cstring>
#include <vector>

#include "tickpath/cell.hpp"

namespace tickpath::bench {

class ScalarBfs {
 public:
  // Makes a map of walls. The memory of earlier maps is used again.
  void resize(int width, int height) {
    width_ = width;
    cells_.assign(static_cast<std::size_t>(stride()) * (height + 2), '*');
    // A cell is queued once when it is reached, and once more if it waits for a stair.
    if (queue_.size() < 2 * cells_.size()) queue_.resize(2 * cells_.size());
  }
  void set_row(int y, const char* symbols) { std::memcpy(&cells_[index({0, y})], symbols, width_); }
  void set(Cell cell, char symbol) { cells_[index(cell)] = symbol; }

  // Both ends must be floor. Gives -1 if there is no route.
  Tick arrival(Cell from, Cell to) {
    if (from == to) return 0;
    const int target = index(to);
    return search(from, max_tick, [target](int cell, int /*tick*/) { return cell == target; });
  }

  // Calls `reach(index, tick)` for each cell after the first, until that returns true.
  template <class Reach>
  Tick search(Cell from, Tick last_tick, Reach reach) {
    char* const cells = cells_.data();
    int* const queue = queue_.data();
    const int row = stride();
    int* head = queue;
    int* tail = queue;
    int tick = 0;
    bool found = false;

    const auto enter = [&](int cell) {
      cells[cell] = '*';
      *tail++ = cell;
      found |= reach(cell, tick);
    };
    // Returns whether there is a stair worth waiting for.
    const auto move = [&](int cell, int step, char aligned) {
      const char next = cells[cell + step];
      if (next == '.') {
        enter(cell + step);
      } else if (next != '*' && cells[cell + 2 * step] == '.') {
        if (next != aligned) return true;
        enter(cell + 2 * step);
      }
      return false;
    };

    *tail++ = index(from);
    cells[index(from)] = '*';
    while (head != tail && !found && tick < last_tick) {
      const char vertical = tick % 2 == 0 ? '|' : '-';
      const char horizontal = tick % 2 == 0 ? '-' : '|';
      ++tick;
      for (const int* const end = tail; head != end && !found; ++head) {
        const int cell = *head;
        bool wait = move(cell, -row, vertical);
        wait |= move(cell, row, vertical);
        wait |= move(cell, -1, horizontal);
        wait |= move(cell, 1, horizontal);
        if (wait) *tail++ = cell;
      }
    }
    while (tail != queue) cells[*--tail] = '.';
    return found ? tick : -1;
  }

  int index(Cell cell) const { return (cell.y + 1) * stride() + cell.x + 1; }
  std::size_t size() const { return cells_.size(); }

 private:
  int stride() const { return width_ + 2; }

  int width_ = 0;
  std::vector<char> cells_;
  std::vector<int> queue_;
};

}  // namespace tickpath::bench
