// Solutions to HDU 1180 as students write them. Each argument switches on a mistake, and with none the
// program is right. It shares nothing with the models that have to recognise it.
#include <array>
#include <climits>
#include <csignal>
#include <cstdio>
#include <queue>
#include <set>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace {

std::set<std::string> switches;
bool on(const char* name) { return switches.count(name) != 0; }

// Known mistakes.
bool returns_on_push, marks_on_push, plain_queue, phase_backwards, stairs_never_turn, only_vertical,
    never_waits, crosses_misaligned, lands_in_wall, lands_outside, stands_on_stair, two_minute_crossing,
    keeps_state;
// Mistakes that no model knows.
bool waits_two_minutes, never_goes_left, free_crossing, stops_at_thirty;

template <class Value>
using Table = std::array<std::array<Value, 20>, 20>;
int height, width;
Table<char> grid;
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
  if (!inside(node.row, node.column)) {
    if (lands_outside) std::raise(SIGSEGV);  // as a checked array would
    return false;
  }
  return lands_in_wall || grid[node.row][node.column] != '*';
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

void read_switches() {
  for (const auto& [flag, name] :
       std::initializer_list<std::pair<bool*, const char*>>{{&returns_on_push, "returns-on-push"},
                                                            {&marks_on_push, "marks-on-push"},
                                                            {&plain_queue, "plain-queue"},
                                                            {&phase_backwards, "phase-backwards"},
                                                            {&stairs_never_turn, "stairs-never-turn"},
                                                            {&only_vertical, "only-vertical"},
                                                            {&never_waits, "never-waits"},
                                                            {&crosses_misaligned, "crosses-misaligned"},
                                                            {&lands_in_wall, "lands-in-wall"},
                                                            {&lands_outside, "lands-outside"},
                                                            {&stands_on_stair, "stands-on-stair"},
                                                            {&two_minute_crossing, "two-minute-crossing"},
                                                            {&keeps_state, "keeps-state"},
                                                            {&waits_two_minutes, "waits-two-minutes"},
                                                            {&never_goes_left, "never-goes-left"},
                                                            {&free_crossing, "free-crossing"},
                                                            {&stops_at_thirty, "stops-at-thirty"}}) {
    *flag = on(name);
  }
}

}  // namespace

int main(int argc, char** argv) {
  switches = {argv + 1, argv + argc};
  read_switches();
  while (std::scanf("%d %d", &height, &width) == 2) {
    if (on("swaps-m-and-n")) std::swap(height, width);
    Node start{};
    for (int row = 0; row < height; ++row) {
      for (int column = 0; column < width; ++column) {
        if (std::scanf(" %c", &grid[row][column]) != 1) return 1;
        if (grid[row][column] == 'S') start = {row, column, 0, 0};
      }
    }
    if (on("slow")) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (on("leaks")) leaked.emplace_back(4 << 20, 'x');
    if (on("hangs-on-wide-maps") && width > 6) std::this_thread::sleep_for(std::chrono::hours(1));
    const int answer = on("endless-waits") ? search_with_endless_waits(start) : search(start);
    if (answer >= 0 || !on("silent-without-route")) std::printf(on("no-line-ends") ? "%d" : "%d\n", answer);
    if (on("reads-one-case")) break;
  }
}
