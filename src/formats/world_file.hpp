#pragma once

#include <array>
#include <string>
#include <string_view>

#include "tickpath/world.hpp"

namespace tickpath {

// In the order of Ending's values.
inline constexpr std::array<std::string_view, 4> ending_names{"loop", "bounce", "stay", "vanish"};

// Reads a TOML world file. Throws Error.
World read_world_file(std::string_view text, const std::string& name);

}  // namespace tickpath
