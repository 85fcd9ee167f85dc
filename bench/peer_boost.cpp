// Boost.Graph's A* on its most compact graph. It stops at the target, breaks ties toward it, and resets
// only the vertices that it touched.
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "course.hpp"

namespace tickpath::bench {
namespace {

using Vertex = std::uint32_t;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                 boost::no_property, Vertex, Vertex>;
using Cost = std::int64_t;

constexpr Cost step = Cost{1} << 20;  // more than any two cells are apart
constexpr Cost never = std::numeric_limits<Cost>::max();

// The library's way to stop a search is to throw.
struct Arrived : std::exception {};

struct Visitor : boost::default_astar_visitor {
  Vertex target = 0;
  std::vector<Vertex>* touched = nullptr;

  void discover_vertex(Vertex vertex, const Graph& /*graph*/) const { touched->push_back(vertex); }
  void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
    if (vertex == target) throw Arrived();
  }
};

Graph graph_of(const Grid& grid) {
  std::vector<std::pair<Vertex, Vertex>> arcs;
  for_each_arc(grid, [&](int from, int to) { arcs.emplace_back(from, to); });
  return {boost::edges_are_sorted, arcs.begin(), arcs.end(), static_cast<Vertex>(grid.cells.size())};
}

class BoostSearch {
 public:
  explicit BoostSearch(const Grid& grid)
      : grid_(&grid),
        graph_(graph_of(grid)),
        estimate_(grid.cells.size(), never),
        cost_(grid.cells.size(), never),
        colour_(grid.cells.size(), boost::white_color) {}

  Tick operator()(const Trip& trip) {
    for (const Vertex vertex : touched_) {
      cost_[vertex] = never;
      colour_[vertex] = boost::white_color;
    }
    touched_.clear();

    // The 1 breaks ties, and never adds up to a step.
    const auto guess = [&](Vertex vertex) {
      return (step + 1) * distance(grid_->cell(static_cast<int>(vertex)), trip.to);
    };
    const Vertex start = grid_->index(trip.from);
    Visitor visitor;
    visitor.target = grid_->index(trip.to);
    visitor.touched = &touched_;
    cost_[start] = 0;
    estimate_[start] = guess(start);
    try {
      boost::astar_search_no_init(graph_, start, guess, visitor, boost::dummy_property_map(),
                                  estimate_.data(), cost_.data(), boost::static_property_map<Cost>(step),
                                  colour_.data(), get(boost::vertex_index, graph_), std::less<>(),
                                  std::plus<>(), never, Cost{0});
    } catch (const Arrived&) {
      return cost_[visitor.target] / step;
    }
    return -1;
  }

 private:
  const Grid* grid_;
  Graph graph_;
  std::vector<Cost> estimate_;
  std::vector<Cost> cost_;
  std::vector<boost::default_color_type> colour_;
  std::vector<Vertex> touched_;
};

}  // namespace

Job boost_arrivals(const Course& course) { return each_trip(course, BoostSearch(course.grid)); }

}  // namespace tickpath::bench
