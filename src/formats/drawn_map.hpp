// The `map` of a world file.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "tickpath/world.hpp"

namespace tickpath {

// The characters that mean something without a legend.
inline constexpr std::string_view own_characters = ".*|-ST";

// Indexed by ASCII character.
using Legend = std::array<std::optional<Schedule>, 128>;

// Throws Error, whose column is the faulty byte's number in the text.
World read_drawn_map(std::string_view text, const Legend& legend);

}  // namespace tickpath
