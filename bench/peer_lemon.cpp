// LEMON has no A*, but its Dijkstra becomes one when an arc costs only what it adds to the detour. With a
// bucket heap, ties go to the newest node. It stops at the target and resets only the nodes that it touched.
#include <lemon/bucket_heap.h>
#include <lemon/dijkstra.h>
#include <lemon/static_graph.h>

#include "course.hpp"

namespace tickpath::bench {
namespace {

using Digraph = lemon::StaticDigraph;
using Slots = Digraph::NodeMap<int>;
using Heap = lemon::BucketHeap<Slots>;

// 1 for a step away from the target, which makes the route two steps longer.
struct Detours {
  using Key = Digraph::Arc;
  using Value = int;

  Value operator[](Key arc) const {
    const auto apart = [&](Digraph::Node node) { return distance(cells[Digraph::index(node)], target); };
    return apart(graph.target(arc)) > apart(graph.source(arc)) ? 1 : 0;
  }

  Digraph graph;
  std::vector<Cell> cells;
  Cell target;
};

class LemonSearch {
 public:
  explicit LemonSearch(const Grid& grid) : grid_(&grid) {
    std::vector<std::pair<int, int>> arcs;
    for_each_arc(grid, [&](int from, int to) { arcs.emplace_back(from, to); });
    for (int i = 0; i < grid.width * grid.height; ++i) detours_.cells.push_back(grid.cell(i));
    detours_.graph.build(grid.width * grid.height, arcs.begin(), arcs.end());
    dijkstra_.heap(heap_, slots_).predMap(no_routes_).init();
  }

  Tick arrival(const Trip& trip) {
    detours_.target = trip.to;
    const Digraph::Node target = Digraph::node(grid_->index(trip.to));
    dijkstra_.addSource(Digraph::node(grid_->index(trip.from)));
    while (!heap_.empty() && heap_.top() != target) touched_.push_back(dijkstra_.processNextNode());
    const Tick ticks = heap_.empty() ? -1 : distance(trip.from, trip.to) + 2 * heap_.prio();

    for (; !heap_.empty(); heap_.pop()) touched_.push_back(heap_.top());
    heap_.clear();
    for (const Digraph::Node node : touched_) slots_[node] = Heap::PRE_HEAP;
    touched_.clear();
    return ticks;
  }

 private:
  using NoRoutes = lemon::NullMap<Digraph::Node, Digraph::Arc>;
  using Dijkstra =
      lemon::Dijkstra<Digraph, Detours>::SetHeap<Heap, Slots>::Create::SetPredMap<NoRoutes>::Create;

  const Grid* grid_;
  Detours detours_;
  Slots slots_{detours_.graph};
  Heap heap_{slots_};
  NoRoutes no_routes_;
  Dijkstra dijkstra_{detours_.graph, detours_};
  std::vector<Digraph::Node> touched_;
};

}  // namespace

Job lemon_arrivals(const Course& course) {
  const auto search = std::make_shared<LemonSearch>(course.grid);
  return each_trip(course, [search](const Trip& trip) { return search->arrival(trip); });
}

}  // namespace tickpath::bench
