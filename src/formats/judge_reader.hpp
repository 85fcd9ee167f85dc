#pragma once

#include <cstdint>

#include "formats/source.hpp"
#include "tickpath/world.hpp"

namespace tickpath {

// Reads one case, counted from 1, of judge text that starts at the source's first byte. Throws Error.
World read_judge_world(Source& source, std::int64_t case_number);

}  // namespace tickpath
