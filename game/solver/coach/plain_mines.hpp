#pragma once

#include "solver/coach/clue_sets.hpp"

namespace mines::coach {

// A proof by the mine count must account for every mine. Nearly all lie among numbers that have no room to
// spare and say nothing else, so they can be set aside without any reasoning. Lists are ascending.
struct PlainMines {
    std::vector<Pointer> mines;
    Clues clues;  // These show them, and each shows one that no other does.
    Clues rest;   // These touch none of them, and say all that the position says of the other cells.
};

// `in_question` is not among them. Throws Cancelled.
PlainMines plain_mines_of(const Position& position, Pointer in_question, const Effort& effort);

}  // namespace mines::coach
