// What a program answers to each of many cases that tell the known mistakes apart.
#pragma once

#include "contest/judge.hpp"
#include "contest/maker.hpp"

namespace tickpath::contest {

struct Observation {
  Map map;
  int answer;  // `never` for anything that cannot be the length of a route, such as -1, words or a crash
};

// Of a run with one case.
Observation observe(const Trial& trial);

// Traps for each mistake in turn, with other maps among them.
Cases probes(Maker& maker, int count, bool square);

// Of as many of the cases as time allows.
std::vector<Observation> observe_all(Judge& judge, const Cases& cases);

}  // namespace tickpath::contest
