#include "solver/coach/judge.hpp"

#include "solver/bot/best_move.hpp"
#include "solver/coach/hint.hpp"
#include "solver/odds/forced.hpp"

namespace mines::coach {
namespace {

// A guess is called better only if the figures shown will differ.
constexpr double noticeable_risk = 0.01;

void find_safe_cell(GradedMove& move, const Position& position, const Effort& effort) {
    if (const std::optional<Proof> proof = simplest_proof(position, move.cell, effort))
        move.better = proof->cell;
}

// The safest cell is not always the best, so a better guess must be both safer and the bot's choice.
void find_better_guess(GradedMove& move, const Position& position, const Odds& odds, const Effort& effort) {
    const auto is_safer = [&](Pointer cell) {
        return !position.is_open(cell) && odds.probability[cell] < move.risk - noticeable_risk;
    };
    Pointer safer = 0;
    while (safer < position.grid.cells() && !is_safer(safer)) ++safer;
    if (safer == position.grid.cells()) return;
    const Pointer best = best_move(position, FirstClick::Safe, effort);
    if (!is_safer(best)) return;
    move.better = best;
    move.better_risk = odds.probability[best];
}

// Any one cell being other than the move hopes is fatal. That is the whole risk when just one is in doubt.
void weigh_risk(GradedMove& move, const Odds& odds, const Stake& stake) {
    move.risk = odds.probability[move.cell];
    for (const Pointer flag : stake.flags) move.risk = std::max(move.risk, 1 - odds.probability[flag]);
    const auto in_doubt = [&](Pointer cell) { return odds.certainty[cell] == Certainty::Uncertain; };
    move.risk_is_floor =
        std::ranges::count_if(stake.opened, in_doubt) > 1 && std::ranges::count_if(stake.flags, in_doubt) > 1;
}

}  // namespace

Stake stake_of(const Game& game, const Move& move) {
    Stake stake{game.targets(move), {}};
    if (move.action != Action::Chord) return stake;
    for (const Pointer cell : game.grid().neighbours(move.cell)) {
        if (game.cover(cell) == Cover::Flagged) stake.flags.add(cell);
    }
    return stake;
}

GradedMove judge(const Position& position, const Odds& odds, const Stake& stake, const Effort& effort) {
    const auto is = [&](Certainty certainty) {
        return [&odds, certainty](Pointer cell) { return odds.certainty[cell] == certainty; };
    };
    GradedMove move{.cell = std::ranges::max(stake.opened, {}, [&](Pointer cell) {
                        return std::pair(is(Certainty::Mine)(cell), odds.probability[cell]);
                    })};
    move.is_chord = stake.flags.size() > 0;
    if (std::ranges::all_of(stake.opened, is(Certainty::Safe))) return move;

    const auto* const safe_flag = std::ranges::find_if(stake.flags, is(Certainty::Safe));
    if (safe_flag != stake.flags.end()) move.safe_flag = *safe_flag;
    if (move.safe_flag != no_cell || is(Certainty::Mine)(move.cell)) {
        move.verdict = Verdict::Blunder;
        move.risk = 1;
        find_safe_cell(move, position, effort);
        return move;
    }
    if (!odds.exact) return {.cell = move.cell, .verdict = Verdict::Ungraded};

    weigh_risk(move, odds, stake);
    const bool forced = std::ranges::all_of(stake.opened, [&](Pointer cell) {
        return is(Certainty::Safe)(cell) || is_forced_guess(position, odds, cell);
    });
    move.verdict = forced ? Verdict::ForcedGuess : Verdict::NeedlessGuess;
    move.is_enclosed = forced && std::ranges::count(odds.certainty, Certainty::Safe) > 0;
    if (!forced) find_safe_cell(move, position, effort);
    if (forced && !move.is_enclosed) find_better_guess(move, position, odds, effort);
    return move;
}

}  // namespace mines::coach
