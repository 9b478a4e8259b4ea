// A guess's promise should be in proportion to its chance of winning. So the best few guesses of a position
// are each played out on the same board, and the weights are moved to explain which of them won.
#include "solver/bot/bot.hpp"

#include <fmt/ranges.h>

#include <ctime>

#include "rules/game.hpp"
#include "solver/bot/autoplay.hpp"
#include "solver/bot/lookahead.hpp"
#include "tools/fit/fit.hpp"
#include "tools/fit/least_squares.hpp"

namespace mines::fitting {
namespace {

using bot::Guess;
using bot::Weights;

struct NamedWeight {
    std::string_view name;
    double Weights::* member;
};

constexpr std::array<NamedWeight, 8> named_weights{
    {{"being_stuck", &Weights::being_stuck},
     {"least_risk", &Weights::least_risk},
     {"second_risk", &Weights::second_risk},
     {"risk_after_safe_cells", &Weights::risk_after_safe_cells},
     {"group", &Weights::group},
     {"later_risk", &Weights::later_risk},
     {"inside_toss", &Weights::inside_toss},
     {"outside_toss", &Weights::outside_toss}}};
static_assert(sizeof(Weights) == named_weights.size() * sizeof(double));

using Problem = LeastSquares<named_weights.size()>;

// One guess, played out.
struct Outcome {
    Guess guess;
    Problem::Vector slopes{};  // Of its promise, by weight.
    bool was_safe = false;
    bool won = false;
};

// Positions at one stage of the game share the ratio of wins to promise.
constexpr int stages = 5;

struct Choice {
    int stage = 0;
    std::vector<Outcome> outcomes;
};

Game expert_game(Seed seed, int index) {
    constexpr Level expert = levels[3];
    return Game(BoardSpec{.grid = expert.grid, .mines = expert.mines, .seed = nth_seed(seed, index)});
}

// `look` is called before each move that the weights had a say in.
template <class Look>
bool wins(Game game, const Weights& weights, Look look) {
    if (game.is_over()) return game.status() == Status::Won;
    bot::Bot player(game.position(), FirstClick::Safe, {}, weights);
    while (!game.is_over()) {
        const Pointer cell = player.choose({});
        if (bot::Trial* const trial = player.last_trial()) look(game, *trial);
        game.apply({Action::Open, cell});
        for (const Pointer opened : game.last_opened()) player.see(opened, game.layout().value(opened));
    }
    return game.status() == Status::Won;
}

bool wins(const Game& game, const Weights& weights) {
    return wins(game, weights, [](const Game&, bot::Trial&) {});
}

// The promises as the second round sees them, which is the first that every weight bears on.
std::vector<Guess> judged(bot::Trial& trial, std::vector<Guess> guesses, const Weights& weights) {
    trial.start({});
    bot::Lookahead lookahead(trial, weights);
    for (Guess& guess : guesses)
        guess.promise =
            lookahead.promise_of(*std::ranges::find(lookahead.guesses(), guess.cell, &Guess::cell), 1);
    return guesses;
}

std::vector<Guess> best_few(bot::Trial& trial) {
    constexpr int few = 4;
    trial.start({});
    bot::Lookahead lookahead(trial, {});
    std::vector<Guess> guesses = lookahead.guesses();
    for (Guess& guess : guesses) guess.promise = lookahead.promise_of(guess, 0);
    bot::keep_most_promising(guesses, few);
    // Dead cells are marked down by rule, not by weight.
    const double least = guesses.front().promise / 2;
    std::erase_if(guesses, [&](const Guess& guess) { return guess.promise < least; });
    return judged(trial, guesses, {});
}

Choice play_out_guesses(const Game& game, bot::Trial& trial) {
    constexpr double nudge = 1e-7;
    Choice choice{game.safe_cells_left() * stages / game.grid().cells()};
    const std::vector<Guess> guesses = best_few(trial);
    if (guesses.size() < 2) return choice;
    for (const Guess& guess : guesses) {
        Game next = game;
        next.apply({Action::Open, guess.cell});
        choice.outcomes.push_back({guess, {}, next.status() != Status::Lost, wins(next, {})});
    }
    for (std::size_t weight = 0; weight < named_weights.size(); ++weight) {
        Weights nudged;
        nudged.*named_weights[weight].member += nudge;
        const std::vector<Guess> moved = judged(trial, guesses, nudged);
        for (std::size_t i = 0; i < guesses.size(); ++i)
            choice.outcomes[i].slopes[weight] = (moved[i].promise - guesses[i].promise) / nudge;
    }
    return choice;
}

// What the promises failed to foresee, and how each weight would change that. Only differences between the
// guesses count, so the luck of the board drops out. So does that of hitting a mine, whose chance is known.
void add_rows(const Choice& choice, double wins_a_promise, std::vector<Problem::Row>& rows) {
    const std::size_t first = rows.size();
    const auto count = static_cast<double>(choice.outcomes.size());
    Problem::Row mean;
    for (const Outcome& outcome : choice.outcomes) {
        const double foreseen = outcome.was_safe ? outcome.guess.promise / outcome.guess.safety : 0;
        Problem::Row& row = rows.emplace_back(Problem::Row{{}, outcome.won - wins_a_promise * foreseen});
        mean.target += row.target / count;
        for (std::size_t i = 0; i < row.terms.size(); ++i) {
            row.terms[i] = wins_a_promise * outcome.slopes[i];
            mean.terms[i] += row.terms[i] / count;
        }
    }
    for (Problem::Row& row : std::span(rows).subspan(first)) {
        row.target -= mean.target;
        for (std::size_t i = 0; i < row.terms.size(); ++i) row.terms[i] -= mean.terms[i];
    }
}

}  // namespace

// One Gauss-Newton step from the present weights. The promise is all but linear in them.
void fit_bot(int games, Seed seed) {
    std::vector<std::vector<Choice>> by_game(games);
    std::array<double, stages> won{};
    std::array<double, stages> promised{};
    std::int64_t positions = 0;
    for (int index = 0; index < games; ++index) {
        wins(expert_game(seed, index), {}, [&](const Game& game, bot::Trial& trial) {
            const Choice& choice = by_game[index].emplace_back(play_out_guesses(game, trial));
            positions += !choice.outcomes.empty();
            for (const Outcome& outcome : choice.outcomes) {
                won[choice.stage] += outcome.won;
                promised[choice.stage] += outcome.guess.promise;
            }
        });
    }
    Problem problem;
    for (const std::vector<Choice>& choices : by_game) {
        std::vector<Problem::Row> rows;
        for (const Choice& choice : choices) {
            if (!choice.outcomes.empty()) add_rows(choice, won[choice.stage] / promised[choice.stage], rows);
        }
        problem.add(rows);
    }
    Problem::Fit fit = problem.solve();
    fmt::print("{} positions from {} games.\n\n", positions, games);
    print_heading();
    for (std::size_t i = 0; i < named_weights.size(); ++i) {
        const double now = Weights{}.*named_weights[i].member;
        fit.weights[i] += now;
        print_weight(named_weights[i].name, now, fit.weights[i], fit.errors[i]);
    }
    fmt::print("\nTry them on another seed: fit duel GAMES SEED {:.4f}\n", fmt::join(fit.weights, " "));
}

void duel(int games, Seed seed, const std::vector<double>& weights) {
    if (weights.size() != named_weights.size())
        throw std::runtime_error(
            fmt::format("give {} weights, not {}", named_weights.size(), weights.size()));
    struct Side {
        std::string_view name;
        Weights weights;
        Tally tally;
        std::clock_t ticks = 0;
    };
    std::array<Side, 2> sides{{{"Now"}, {"Given"}}};
    for (std::size_t i = 0; i < weights.size(); ++i) sides[1].weights.*named_weights[i].member = weights[i];
    int split = 0;
    for (int index = 0; index < games; ++index) {
        int winners = 0;
        for (Side& side : sides) {
            side.ticks -= std::clock();
            const bool won = wins(expert_game(seed, index), side.weights);
            side.ticks += std::clock();
            side.tally = {index + 1, side.tally.wins + won};
            winners += won;
        }
        split += winners == 1;
    }
    for (const Side& side : sides) {
        const Interval interval = side.tally.interval95();
        fmt::print("{:<6} {:.2f}% ({:.2f}% to {:.2f}%), {:.0f} games a CPU-second\n", side.name,
                   100 * side.tally.win_rate(), 100 * interval.low, 100 * interval.high,
                   static_cast<double>(games) * CLOCKS_PER_SEC / static_cast<double>(side.ticks));
    }
    fmt::print(
        "Gain   {:+.2f} points, give or take {:.2f}, from the {} games that only one won\n"
        "Intervals are 95%.\n",
        100 * (sides[1].tally.win_rate() - sides[0].tally.win_rate()), 196 * std::sqrt(split) / games, split);
}

}  // namespace mines::fitting
