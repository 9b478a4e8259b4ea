#pragma once

#include "solver/bot/coin_tosses.hpp"

namespace mines::bot {

extern double T[32];
struct Outlook {
    float chance;
    float safe, dead_safe, no_zero, openness, s1, s2, s3, mines, variance, cells, comps, pairs, next_zero, stuck2, sint;
};
struct Scored { Guess guess; double prior; double zero; int around; int linked; std::vector<Outlook> outlooks; double score; };
std::vector<Scored> score_guesses(Trial& trial, const Survey& survey, std::span<const Pointer> only = {});

// The guess with the best prospects, judged by each number that it could show.
Pointer best_guess(Trial& trial, const Survey& survey);

}  // namespace mines::bot
