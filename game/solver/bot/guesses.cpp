#include "solver/bot/guesses.hpp"

#include "solver/bot/next_moves.hpp"

namespace mines::bot {
namespace {

constexpr double worth_of_an_opening = 0.25;
constexpr double least_share_of_best_safety = 0.8;

}  // namespace

void keep_most_promising(std::vector<Guess>& guesses, int count) {
    const auto kept = guesses.begin() + std::min<std::ptrdiff_t>(count, std::ssize(guesses));
    std::ranges::partial_sort(guesses, kept, {},
                              [](const Guess& guess) { return std::pair(-guess.promise, guess.cell); });
    guesses.erase(kept, guesses.end());
}

void add_guess(const Trial& trial, Pointer cell, double least_safety, std::vector<Guess>& guesses) {
    const Chance chance = trial.chance(cell);
    const double safety = 1 - chance.probability;
    if (chance.certainty != Certainty::Uncertain || safety < least_safety) return;
    const Ring news = news_from(trial, cell);
    const double worth =
        news == 0 ? worth_of_a_dead_cell : 1 + worth_of_an_opening * chance_all_clear(trial, cell, news);
    guesses.push_back({cell, safety, safety * worth});
}

std::vector<Guess> interior_guesses(const Trial& trial, int count) {
    constexpr int neighbours_of_a_corner = 3;
    const Knowledge& knowledge = trial.knowledge();
    std::vector<Guess> guesses;
    int fewest_far_neighbours = 9;
    for (Pointer cell = 0; cell < knowledge.grid().cells(); ++cell) {
        knowledge.pacer().at(cell);
        if (!knowledge.is_interior(cell)) continue;
        // Cells far from every clue differ only in how many neighbours they have, and fewer is better.
        const Ring around = knowledge.neighbours_that_are(Certainty::Unknown, cell);
        if (ring_sizes[around] > neighbours_of_a_corner && knowledge.clues_of(cell, around) == 0) {
            if (ring_sizes[around] >= fewest_far_neighbours) continue;
            fewest_far_neighbours = ring_sizes[around];
        }
        add_guess(trial, cell, 0, guesses);
        if (std::ssize(guesses) > 16 * count) keep_most_promising(guesses, count);
    }
    keep_most_promising(guesses, count);
    return guesses;
}

std::vector<Guess> first_guesses(const Trial& trial, std::span<const Guess> interior, int count) {
    std::vector<Guess> guesses(interior.begin(), interior.end());
    double least_safety = 0;
    const auto raise_the_bar = [&](const Guess& guess) {
        if (guess.promise >= guess.safety)
            least_safety = std::max(least_safety, least_share_of_best_safety * guess.safety);
    };
    std::ranges::for_each(interior, raise_the_bar);
    for (const Pointer cell : trial.frontier().cells) {
        trial.knowledge().pacer().at(cell);
        add_guess(trial, cell, least_safety, guesses);
        raise_the_bar(guesses.back());
    }
    std::erase_if(guesses, [&](const Guess& guess) { return guess.safety < least_safety; });
    keep_most_promising(guesses, count);
    return guesses;
}

}  // namespace mines::bot
