// HDU 1180 "Spooky Staircase" by the classic method, in one C++11 file that can be submitted as it is.
// It prints -1 where there is no route. docs/problem.md explains why it works.
#include <array>
#include <climits>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Map {
  int rows;
  int columns;
  std::string cells;  // row after row

  // Everything outside the map is wall.
  char at(int x, int y) const {
    return x < 0 || x >= columns || y < 0 || y >= rows ? '*' : cells[index(x, y)];
  }
  int index(int x, int y) const { return y * columns + x; }
};

struct State {
  int x;
  int y;
  int time;

  // A priority queue yields its greatest element, and we want the earliest.
  bool operator<(const State& other) const { return time > other.time; }
};

bool is_stair(char cell) { return cell == '|' || cell == '-'; }

// Nobody stands in a wall or on a stair.
bool can_enter(const Map& map, int x, int y) { return map.at(x, y) != '*' && !is_stair(map.at(x, y)); }

// Where a move by (dx, dy) ends, and when.
State advance(const Map& map, State from, int dx, int dy) {
  const char next = map.at(from.x + dx, from.y + dy);
  if (!is_stair(next)) return {from.x + dx, from.y + dy, from.time + 1};

  // A stair lies as it is drawn at even minutes. If it lies across our way, we wait a minute for it.
  const bool vertical = (next == '|') == (from.time % 2 == 0);
  const int wait = vertical == (dx == 0) ? 0 : 1;
  return {from.x + 2 * dx, from.y + 2 * dy, from.time + wait + 1};
}

int earliest_arrival(const Map& map) {
  const std::size_t start = map.cells.find('S');
  if (start == std::string::npos) return -1;  // a map with no cells

  // A visited flag is not enough: the first way found to a cell may be the one that had to wait.
  std::vector<int> best(map.cells.size(), INT_MAX);
  best[start] = 0;
  std::priority_queue<State> queue;
  queue.push({static_cast<int>(start) % map.columns, static_cast<int>(start) / map.columns, 0});

  const std::array<int, 4> dx = {{0, 0, -1, 1}};
  const std::array<int, 4> dy = {{-1, 1, 0, 0}};
  while (!queue.empty()) {
    const State here = queue.top();
    queue.pop();
    // A time is final only when it leaves the queue, so this test cannot move to the push.
    if (map.at(here.x, here.y) == 'T') return here.time;
    if (here.time > best[map.index(here.x, here.y)]) continue;

    for (int way = 0; way < 4; ++way) {
      const State next = advance(map, here, dx[way], dy[way]);
      if (can_enter(map, next.x, next.y) && next.time < best[map.index(next.x, next.y)]) {
        best[map.index(next.x, next.y)] = next.time;
        queue.push(next);
      }
    }
  }
  return -1;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);

  Map map = {0, 0, ""};
  while (std::cin >> map.rows >> map.columns) {
    map.cells.resize(static_cast<std::size_t>(map.rows) * map.columns);
    for (char& cell : map.cells) std::cin >> cell;
    std::cout << earliest_arrival(map) << '\n';
  }
}
