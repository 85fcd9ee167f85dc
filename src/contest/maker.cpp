#include "contest/maker.hpp"

#include <algorithm>

namespace tickpath::contest {
namespace {

int share_of(int cells, int percent) { return static_cast<int>((std::int64_t{cells} * percent + 49) / 100); }

}  // namespace

CaseSize Maker::draw_size(const Recipe& recipe) {
  if (recipe.size) return *recipe.size;
  const int longest = std::min(judge_limit.rows, recipe.most_area);
  for (;;) {
    const int rows = random_.between(1, longest);
    const int columns = random_.between(1, longest);
    const int area = rows * columns;
    if (area >= recipe.least_area && area <= recipe.most_area) return {rows, columns};
  }
}

Map Maker::draw(const Recipe& recipe) {
  const CaseSize size = draw_size(recipe);
  const int room = size.rows * size.columns - 2;
  const int room_for_stairs = room - share_of(room, recipe.walls.value_or(0));
  const int least_stairs = recipe.trap != nullptr ? (room + 7) / 8 : 0;
  const int stairs = recipe.stairs ? share_of(room, *recipe.stairs)
                                   : std::min(random_.between(least_stairs, (room + 2) / 3), room_for_stairs);
  int walls = recipe.walls ? share_of(room, *recipe.walls) : random_.between(0, (room + 2) / 3);
  walls = std::min(walls, room - stairs);

  Ends ends = recipe.maze ? Ends::far : Ends::connected;
  if (recipe.allow_unreachable) ends = Ends::anywhere;
  if (recipe.trap != nullptr && recipe.trap->sign == Sign::endless_queue) ends = Ends::far;
  if (recipe.trap != nullptr && recipe.trap->sign == Sign::earlier_case) {
    // A search that ends early leaves its queue full, and a long one would be cut short by that.
    leave_litter_ = !leave_litter_;
    ends = leave_litter_ ? Ends::close : Ends::far;
  }
  Map map =
      recipe.maze ? draw_maze(random_, size, stairs, ends) : draw_scatter(random_, size, walls, stairs, ends);
  if (recipe.inland) {
    for (const int spot : map.stairs_on_edge()) map[spot] = '.';
  }
  return map;
}

std::optional<Map> Maker::attempt(const Recipe& recipe, std::int64_t draws) {
  for (; draws > 0; --draws) {
    Map map = draw(recipe);
    if (recipe.trap == nullptr || recipe.trap->is_trapped_by(map)) return map;
  }
  return std::nullopt;
}

Map Maker::make_or_settle(Recipe recipe, int draws) {
  if (std::optional<Map> map = attempt(recipe, draws)) return std::move(*map);
  recipe.trap = nullptr;
  return draw(recipe);
}

}  // namespace tickpath::contest
