// Places inside a TOML value, which toml++ does not tell.
#pragma once

#include <string_view>

#include "tickpath/error.hpp"

namespace tickpath {

// Where a byte of a string's value is written, given the place of the string's opening quote.
Place place_in_string(std::string_view text, Place quote, std::size_t index);
// Where the text ends, if it starts at this place.
Place place_after(Place start, std::string_view text);
// Where a corner of a plainly written path is, given the place of the path's opening bracket.
Place place_in_path(std::string_view path, Place bracket, std::size_t index);

}  // namespace tickpath
