// The search for small cases.
#pragma once

#include <array>

#include "model/boards.hpp"

namespace tickpath {

using BoardAnswers = std::array<int, Boards::capacity>;

// Each board's earliest arrival, or -1, by its number.
void solve_boards(const Boards& boards, BoardAnswers& answers);

}  // namespace tickpath
