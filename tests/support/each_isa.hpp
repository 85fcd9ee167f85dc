#pragma once

#include <gtest/gtest.h>

#include "model/isa.hpp"

namespace tickpath::testing {

// Runs the check on every instruction set that the machine has, best last.
template <class Check>
void on_each_isa(const Check& check) {
  for (int isa = 0; isa <= static_cast<int>(best_isa()); ++isa) {
    SCOPED_TRACE("instruction set " + std::to_string(isa));
    active_isa() = static_cast<Isa>(isa);
    check();
  }
}

}  // namespace tickpath::testing
