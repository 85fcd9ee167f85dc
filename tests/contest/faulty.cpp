// Solutions to HDU 1180 as students write them. Each argument switches on a mistake, and with none the
// program is right. It shares nothing with the models that have to recognise it.
#include <array>
#include <climits>
#include <cstdio>
#include <map>
#include <queue>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace {

std::map<std::string, bool> switches;

// Known mistakes.
const bool& returns_on_push = switches["returns-on-push"];
const bool& marks_on_push = switches["marks-on-push"];
const bool& plain_queue = switches["plain-queue"];
const bool& phase_backwards = switches["phase-backwards"];
const bool& stairs_never_turn = switches["stairs-never-turn"];
const bool& only_vertical = switches["only-vertical"];
const bool& never_waits = switches["never-waits"];
const bool& crosses_misaligned = switches["crosses-misaligned"];
const bool& lands_in_wall = switches["lands-in-wall"];
const bool& lands_outside = switches["lands-outside"];
const bool& stands_on_stair = switches["stands-on-stair"];
const bool& two_minute_crossing = switches["two-minute-crossing"];
const bool& swaps_m_and_n = switches["swaps-m-and-n"];
const bool& keeps_state = switches["keeps-state"];
const bool& endless_waits = switches["endless-waits"];
// Mistakes that no model knows.
const bool& waits_two_minutes = switches["waits-two-minutes"];
const bool& never_goes_left = switches["never-goes-left"];
const bool& free_crossing = switches["free-crossing"];
const bool& stops_at_thirty = switches["stops-at-thirty"];
// Other trouble.
const bool& slow = switches["slow"];
const bool& leaks = switches["leaks"];
const bool& hangs_on_wide_maps = switches["hangs-on-wide-maps"];
const bool& silent_without_route = switches["silent-without-route"];
const bool& no_line_ends = switches["no-line-ends"];
const bool& reads_one_case = switches["reads-one-case"];

template <class Value>
using Table = std::array<std::array<Value, 20>, 20>;
int height, width;
std::vector<std::string> grid;
Table<int> best;
std::vector<std::string> leaked;

struct Node {
  int row, column, time;
  long turn;  // in the queue
  bool operator<(const Node& other) const { return turn > other.turn; }
};

const std::array<std::pair<int, int>, 4> directions{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

bool inside(int row, int column) { return row >= 0 && row < height && column >= 0 && column < width; }

bool stair_at(int row, int column) {
  return inside(row, column) && (grid[row][column] == '|' || (grid[row][column] == '-' && !only_vertical));
}

bool lies_along(char stair, int down, int time) {
  bool upright = stair == '|';
  if (time % 2 == (phase_backwards ? 0 : 1) && !stairs_never_turn) upright = !upright;
  return upright == (down != 0);
}

bool try_move(Node& node, int down, int right) {
  node.row += down;
  node.column += right;
  ++node.time;
  if (!inside(node.row, node.column) || (right < 0 && never_goes_left)) return false;
  if (!stair_at(node.row, node.column)) return grid[node.row][node.column] != '*';
  if (!lies_along(grid[node.row][node.column], down, node.time - 1) && !crosses_misaligned) {
    if (never_waits || stairs_never_turn) return false;
    node.time += waits_two_minutes ? 2 : 1;
  }
  if (stands_on_stair) return true;
  node.row += down;
  node.column += right;
  if (two_minute_crossing) ++node.time;
  if (free_crossing) --node.time;
  if (!inside(node.row, node.column) && !lands_outside) return false;
  return grid.at(node.row).at(node.column) != '*' || lands_in_wall;
}

// A best-time table, with a wait folded into the crossing that follows it.
int search(Node start) {
  static bool first_case = true;
  if (first_case || !keeps_state) {
    for (auto& row : best) row.fill(INT_MAX);
  }
  first_case = false;
  long pushes = 0;
  std::priority_queue<Node> queue;
  queue.push(start);
  best[start.row][start.column] = 0;
  while (!queue.empty()) {
    const Node here = queue.top();
    queue.pop();
    if (grid[here.row][here.column] == 'T' || (stops_at_thirty && here.time == 30)) return here.time;
    for (const auto& [down, right] : directions) {
      Node next = here;
      if (!try_move(next, down, right)) continue;
      int& known = best[next.row][next.column];
      if (marks_on_push || plain_queue ? known != INT_MAX : known <= next.time) continue;
      if (returns_on_push && grid[next.row][next.column] == 'T') return next.time;
      known = next.time;
      next.turn = plain_queue ? ++pushes : next.time;
      queue.push(next);
    }
  }
  return -1;
}

// Breadth first, queueing a wait for every misaligned stair, whether or not it has done so before.
int search_with_endless_waits(Node start) {
  Table<bool> seen{};
  std::queue<Node> queue;
  queue.push(start);
  seen[start.row][start.column] = true;
  for (; !queue.empty(); queue.pop()) {
    const Node here = queue.front();
    if (grid[here.row][here.column] == 'T') return here.time;
    for (const auto& [down, right] : directions) {
      const int row = here.row + down;
      const int column = here.column + right;
      Node next = here;
      if (stair_at(row, column) && !lies_along(grid[row][column], down, here.time)) {
        ++next.time;
        queue.push(next);
      } else if (try_move(next, down, right) && !std::exchange(seen[next.row][next.column], true)) {
        queue.push(next);
      }
    }
  }
  return -1;
}

bool read_grid(Node& start) {
  grid.assign(height, std::string(width, '.'));
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      if (std::scanf(" %c", &grid[row][column]) != 1) return false;
      if (grid[row][column] == 'S') start = {row, column, 0, 0};
    }
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) switches.at(argv[i]) = true;
  while (std::scanf("%d %d", &height, &width) == 2) {
    if (swaps_m_and_n) std::swap(height, width);
    Node start{};
    if (!read_grid(start)) return 1;
    if (slow) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (leaks) leaked.emplace_back(4 << 20, 'x');
    if (hangs_on_wide_maps && width > 6) std::this_thread::sleep_for(std::chrono::hours(1));
    const int answer = endless_waits ? search_with_endless_waits(start) : search(start);
    if (answer >= 0 || !silent_without_route) std::printf(no_line_ends ? "%d" : "%d\n", answer);
    if (reads_one_case) break;
  }
}
