// The guesses that are worth a closer look.
#pragma once

#include "solver/bot/trial.hpp"

namespace mines::bot {

// A dead cell can show only one number, so it can wait until nothing else is left.
inline constexpr double worth_of_a_dead_cell = 0.1;

struct Guess {
    Pointer cell = no_cell;
    double safety = 0;
    double promise = 0;  // The best estimate so far of its chance of winning, in no particular unit.
    double relief = 1;   // How the 50/50s that may lie ahead change that chance.
};

// The most promising first, with ties broken alike on every machine.
void keep_most_promising(std::vector<Guess>& guesses, int count);

// The best few of the cells that touch no number.
std::vector<Guess> interior_guesses(const Trial& trial, int count);

// Adds a cell if it is uncertain and at least so safe.
void add_guess(const Trial& trial, Pointer cell, double least_safety, std::vector<Guess>& guesses);

// For the surveyed position: those nearly as safe as the safest that is not dead.
std::vector<Guess> first_guesses(const Trial& trial, std::span<const Guess> interior, int count);

}  // namespace mines::bot
