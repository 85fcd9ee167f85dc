// Worlds from text and back. The format is recognised from the content: judge text, a Moving AI map
// or a TOML world file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tickpath/world.hpp"

namespace tickpath {

// The path "-" is standard input. Cases count from 1. Throws Error.
World load_world(const std::string& path, std::int64_t case_number = 1);

// As load_world, for text in memory. Errors carry `name` as their file.
World parse_world(std::string_view text, const std::string& name = "text", std::int64_t case_number = 1);

// Text that reads back as the same world: one judge case if that can say it, else a world file.
// Throws Error for a world that no file can say.
std::string to_text(const World& world);

}  // namespace tickpath
