// Maps of a named kind.
#pragma once

#include <optional>

#include "contest/draw.hpp"
#include "contest/mistakes.hpp"

namespace tickpath::contest {

// As in GenerateOptions. Without a size, one of `least_area` to `most_area` cells is drawn for each map.
struct Recipe {
  const Mistake* trap = nullptr;
  bool maze = false;
  std::optional<CaseSize> size{};
  int least_area = 2;
  int most_area = judge_limit.rows * judge_limit.columns;
  std::optional<int> walls{};
  std::optional<int> stairs{};
  bool allow_unreachable = false;
  bool inland = false;  // no stairs on the edge
};

class Maker {
 public:
  explicit Maker(std::uint64_t seed) : random_(seed) {}

  // Traps are found by drawing maps until one will do. Nothing if none of `draws` maps does.
  std::optional<Map> attempt(const Recipe& recipe, std::int64_t draws);
  // For a recipe that is known to be possible.
  Map make(const Recipe& recipe) { return *attempt(recipe, INT64_MAX); }
  // A trap if one is found in `draws`, and otherwise any map.
  Map make_or_settle(Recipe recipe, int draws);

 private:
  CaseSize draw_size(const Recipe& recipe);
  Map draw(const Recipe& recipe);

  Random random_;
  bool leave_litter_ = false;
};

}  // namespace tickpath::contest
