#pragma once

#include "contest/judge.hpp"
#include "contest/mistakes.hpp"

namespace tickpath::contest {

// The verdict, the input, both answers, the right route and the likely mistakes.
std::string explain(const Judge& judge, const Trial& fault, const std::vector<const Mistake*>& mistakes);

}  // namespace tickpath::contest
