// What makes a query fit to ask of a world.
#pragma once

#include <span>

#include "tickpath/query.hpp"
#include "tickpath/world.hpp"

namespace tickpath {

// Each throws Error if its check fails.
void check_inside(const World& world, Cell cell);
void check_tick(Tick tick, const char* what);

// The query's own cells or else the world's, checked. Only an empty world may have none.
std::span<const Cell> starts_of(const World& world, const Query& query);
std::span<const Cell> targets_of(const World& world, const Query& query);

}  // namespace tickpath
