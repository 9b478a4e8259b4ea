#include "solver/bot/lookahead.hpp"

#include "solver/bot/coin_tosses.hpp"
#include "solver/bot/next_moves.hpp"

namespace mines::bot {
namespace {

// Each round looks one move further ahead, at fewer guesses.
struct Round {
    int guesses;
    double margin;  // Behind the best promise.
};
constexpr std::array<Round, 3> rounds{{{24, 1}, {4, 0.03}, {3, 0.01}}};

// Later moves are searched narrowly.
constexpr int later_guesses = 2;
constexpr int later_interior_choices = 4;
constexpr double later_share_of_best_safety = 0.93;
constexpr int most_safe_cells_to_follow = 2;
constexpr double least_chance_to_follow = 0.07;
constexpr double least_chance_to_judge = 0.003;

void narrow(std::vector<Guess>& guesses, Round round) {
    // Guesses that tie, such as untouched corners, would tie again.
    const auto tie = [](const Guess& a, const Guess& b) { return a.promise - b.promise < 1e-9; };
    guesses.erase(std::unique(guesses.begin(), guesses.end(), tie), guesses.end());
    const double least = guesses.front().promise - round.margin;
    std::erase_if(guesses, [&](const Guess& guess) { return guess.promise < least; });
    keep_most_promising(guesses, round.guesses);
}

}  // namespace

Lookahead::Lookahead(Trial& trial, const Weights& weights)
    : trial_(trial),
      weights_(weights),
      interior_(interior_guesses(trial, rounds.front().guesses)),
      guesses_(first_guesses(trial, interior_, rounds.front().guesses)) {
    interior_.resize(std::min<std::size_t>(interior_.size(), later_interior_choices));
    weigh_coin_tosses(trial, guesses_, weights);
    trial.for_each_group([&](const Group&) { ++groups_at_first_; });
}

Pointer Lookahead::best_guess() {
    std::vector<Guess> guesses = guesses_;
    for (int later_moves = 0; later_moves < std::ssize(rounds); ++later_moves) {
        if (later_moves > 0) narrow(guesses, rounds[later_moves]);
        if (guesses.size() == 1) break;
        for (Guess& guess : guesses) guess.promise = promise_of(guess, later_moves);
        if (trial_.is_exhausted()) break;  // They are still in the order of the round before.
        keep_most_promising(guesses, rounds[later_moves].guesses);
    }
    return guesses.front().cell;
}

double Lookahead::promise_of(const Guess& guess, int later_moves) {
    return guess.safety * guess.relief * value_of_opening(guess.cell, later_moves, 1);
}

// The mean value over the numbers that the cell could show, if it is safe. `reach` is the chance of
// getting this far.
double Lookahead::value_of_opening(Pointer cell, int later_moves, double reach) {
    const double safety = 1 - trial_.chance(cell).probability;
    const int most = ring_sizes[trial_.knowledge().neighbours_that_are(Certainty::Unknown, cell)];
    double judged = 0;
    double sum = 0;
    int numbers = 0;
    for (int mines = 0; mines <= most && !trial_.is_exhausted(); ++mines) {
        const double chance = trial_.suppose_open(cell, mines);
        if (chance > 0) {
            sum += chance * value_of_position(later_moves, reach * chance);
            judged += chance;
            ++numbers;
        }
        trial_.retract();
        if (numbers > 0 && (safety - judged) * reach < least_chance_to_judge) break;
    }
    if (numbers == 0) return 0;
    const bool is_dead_guess = numbers == 1 && reach == 1 && safety - judged < 1e-9;
    return sum / judged * (is_dead_guess ? worth_of_a_dead_cell : 1);
}

double Lookahead::value_of_position(int moves, double reach) {
    const NextMoves next = next_moves_in(trial_);
    const double at_a_glance = value_of(next, groups_at_first_, weights_);
    if (moves == 0 || reach < least_chance_to_follow || next.safe_cells > most_safe_cells_to_follow)
        return at_a_glance;
    if (next.best_safe_cell != no_cell) return value_of_opening(next.best_safe_cell, moves - 1, reach);
    if (next.safe_cells > 0) return at_a_glance;

    double best = 0;
    for (const Guess& guess : next_guesses(later_share_of_best_safety * (1 - next.least_risk))) {
        const double refund = (1 - weights_.later_risk) * (1 - guess.safety);
        if (guess.safety + refund < best || guess.promise < guess.safety) continue;
        best = std::max(best, guess.safety * value_of_opening(guess.cell, moves - 1, reach) + refund);
    }
    return best > 0 ? best : at_a_glance;
}

std::vector<Guess> Lookahead::next_guesses(double least_safety) const {
    std::vector<Guess> guesses;
    trial_.for_each_group([&](const Group& group) {
        for (const Pointer cell : group.cells.of(trial_.frontier().cells))
            add_guess(trial_, cell, least_safety, guesses);
    });
    for (const Guess& guess : interior_) {
        if (trial_.knowledge().is_interior(guess.cell)) add_guess(trial_, guess.cell, least_safety, guesses);
    }
    keep_most_promising(guesses, later_guesses);
    return guesses;
}

}  // namespace mines::bot
