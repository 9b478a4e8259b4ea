// What the pointer's motion tells of the hand that moved it.
#pragma once

#include "rules/recording.hpp"

namespace mines::pace {

// How long the pointer spent getting from the first of these events to the last.
Millis travel_time(std::span<const InputEvent> events, int cell_size);

// The neighbours that the last of these events, a click on `cell`, may have been aimed at: the one on which
// its button went down, and those that it only just missed.
Neighbours near_misses(std::span<const InputEvent> events, Grid grid, Pointer cell, int cell_size);

}  // namespace mines::pace
