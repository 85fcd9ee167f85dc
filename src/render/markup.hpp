// What the picture and the page have in common.
#pragma once

#include <string>
#include <string_view>

namespace tickpath {

// Any bytes, as text for an element or an attribute of SVG or HTML.
std::string escaped(std::string_view text);

// Files from web/, which CMake puts into the library.
extern const std::string_view page_template;
extern const std::string_view palette_css;

}  // namespace tickpath
