// Judging a position at a glance.
#pragma once

#include "solver/bot/trial.hpp"
#include "solver/bot/weights.hpp"

namespace mines::bot {

// The uncertain neighbours that a cell's number would tell something new about. If none, the cell is dead.
Ring news_from(const Trial& trial, Pointer cell);

// Roughly, the chance that none of these neighbours is a mine.
double chance_all_clear(const Trial& trial, Pointer cell, Ring neighbours);

// What a supposed position offers for the next move. Dead cells offer nothing.
struct NextMoves {
    int safe_cells = 0;  // Up to a handful.
    Pointer best_safe_cell = no_cell;
    double least_risk = 0;  // Of the guesses.
    double second_risk = 0;
    int uncertain_groups = 0;
};

NextMoves next_moves_in(const Trial& trial);

// The chance of winning, as a share of that from a position in which play flows on.
double value_of(const NextMoves& next, int groups_at_first, const Weights& weights);

}  // namespace mines::bot
