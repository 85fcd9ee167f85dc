#pragma once

#include "formats/source.hpp"
#include "tickpath/world.hpp"

namespace tickpath {

// Reads a .map file. Throws Error.
World read_moving_ai(Source& source);

}  // namespace tickpath
