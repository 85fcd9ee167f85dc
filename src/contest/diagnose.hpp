#pragma once

#include "contest/judge.hpp"
#include "contest/mistakes.hpp"

namespace tickpath::contest {

// The known mistakes, at most two, that account for a shrunk fault and for the program's answers to many
// other cases. None if that cannot be shown.
std::vector<const Mistake*> diagnose(Judge& judge, const Trial& fault);

}  // namespace tickpath::contest
