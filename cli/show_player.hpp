#pragma once

#include "tickpath/render.hpp"

namespace tickpath::cli {

// Plays until the user quits. False, at once, if standard output is no terminal that can.
bool play_in_terminal(const Playback& playback, const World& world);

}  // namespace tickpath::cli
