// The world that the playground edits, and its searches.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tickpath/planner.hpp"
#include "tickpath/render.hpp"

namespace tickpath::playground {

// An edit that throws Error has changed nothing, and to_text can say the world after any that does not.
class Workbench {
 public:
  // Picks ends far apart for a map that lacks them, and returns whether it had to. Throws Error.
  bool load(std::string_view text, std::int64_t case_number);

  // Leaves starts and targets alone.
  void paint(Cell cell, const std::string& loop);
  void move_end(Cell from, Cell to);
  // Takes the ends of the first query in a query file or a scenario, and returns its departure, if any.
  std::optional<Tick> take_query(std::string_view text);

  const World& world() const { return world_; }
  const Scene& find_route(const Query& query);
  // The scene of the last route, with the cells reached.
  const Scene& find_field();

 private:
  bool is_end(Cell cell) const;
  std::optional<Cell> farthest_from(Cell cell);
  void set_ends(std::vector<Cell> starts, std::vector<Cell> targets);

  World world_;
  Planner planner_{world_};
  std::optional<Scene> scene_;
};

}  // namespace tickpath::playground
