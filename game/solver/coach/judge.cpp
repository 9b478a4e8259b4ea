#include "solver/coach/judge.hpp"

#include "solver/bot/best_move.hpp"
#include "solver/coach/cells.hpp"
#include "solver/coach/hint.hpp"

namespace mines::coach {
namespace {

// A guess is called better only if the figures shown will differ.
constexpr double noticeable_risk = 0.01;
constexpr int cells_to_look_at = 4'000'000;

}  // namespace

Stake stake_of(const Game& game, const Move& move) {
    Stake stake{game.targets(move), {}};
    if (move.action != Action::Chord) return stake;
    for (const Pointer cell : game.grid().neighbours(move.cell)) {
        if (game.cover(cell) == Cover::Flagged) stake.flags.add(cell);
    }
    return stake;
}

Judge::Judge(Grid grid, Tracker& tracker, const Effort& effort)
    : tracker_(tracker), effort_(effort.unwatched()), looks_left_(cells_to_look_at / grid.cells()) {}

// A fatal move always gets its look.
bool Judge::may_look_at_board(const Game& game, const Stake& stake) {
    return looks_left_-- > 0 ||
           std::ranges::any_of(stake.opened, [&](Pointer cell) { return game.layout().has_mine(cell); });
}

Pointer Judge::safe_cell_for(const Game& game, const Stake& stake, Pointer near) {
    if (may_look_at_board(game, stake)) {
        const std::optional<Proof> proof = simplest_proof(game.position(), near, effort_);
        return proof ? proof->cell : no_cell;
    }
    Pointer nearby = no_cell;
    for (int radius = 1; radius <= 16 && nearby == no_cell; radius *= 2) {
        for_each_within(game.grid(), near, radius, [&](Pointer cell) {
            if (tracker_.certainty(cell) == Certainty::Safe) nearby = cell;
        });
    }
    return nearby != no_cell ? nearby : tracker_.find_safe_cell(effort_);
}

// The safest cell is not always the best, so a better guess must be both safer and the bot's choice.
void Judge::find_better_guess(GradedMove& move, const Position& position) {
    const auto is_safer = [&](Pointer cell) {
        Pacer(effort_).at(cell);
        return !position.is_open(cell) && tracker_.probability(cell, effort_) < move.risk - noticeable_risk;
    };
    Pointer safer = 0;
    while (safer < position.grid.cells() && !is_safer(safer)) ++safer;
    if (safer == position.grid.cells()) return;
    const Pointer best = best_move(position, FirstClick::Safe, effort_);
    if (!is_safer(best)) return;
    move.better = best;
    move.better_risk = tracker_.probability(best, effort_);
}

// Any one cell being other than the move hopes is fatal. That is the whole risk when just one is in doubt.
void Judge::weigh_risk(GradedMove& move, const Stake& stake) {
    move.risk = tracker_.probability(move.cell, effort_);
    for (const Pointer flag : stake.flags)
        move.risk = std::max(move.risk, 1 - tracker_.probability(flag, effort_));
    const auto in_doubt = [&](Pointer cell) { return tracker_.certainty(cell) == Certainty::Uncertain; };
    move.risk_is_floor =
        std::ranges::count_if(stake.opened, in_doubt) > 1 && std::ranges::count_if(stake.flags, in_doubt) > 1;
}

GradedMove Judge::grade(const Game& game, const Stake& stake) {
    const auto is = [&](Certainty certainty) {
        return [this, certainty](Pointer cell) { return tracker_.certainty(cell) == certainty; };
    };
    GradedMove move{.cell = std::ranges::max(stake.opened, {}, [&](Pointer cell) {
                        return std::pair(is(Certainty::Mine)(cell), tracker_.probability(cell, effort_));
                    })};
    move.is_chord = stake.flags.size() > 0;
    if (std::ranges::all_of(stake.opened, is(Certainty::Safe))) return move;

    const auto* const safe_flag = std::ranges::find_if(stake.flags, is(Certainty::Safe));
    if (safe_flag != stake.flags.end()) move.safe_flag = *safe_flag;
    if (move.safe_flag != no_cell || is(Certainty::Mine)(move.cell)) {
        move.verdict = Verdict::Blunder;
        move.risk = 1;
        move.better = safe_cell_for(game, stake, move.cell);
        return move;
    }
    weigh_risk(move, stake);
    if (!tracker_.is_exact()) return {.cell = move.cell, .verdict = Verdict::Ungraded};

    const bool forced = std::ranges::all_of(stake.opened, [&](Pointer cell) {
        return is(Certainty::Safe)(cell) || tracker_.is_forced_guess(cell);
    });
    move.verdict = forced ? Verdict::ForcedGuess : Verdict::NeedlessGuess;
    move.is_enclosed = forced && tracker_.find_safe_cell(effort_) != no_cell;
    if (!forced) move.better = safe_cell_for(game, stake, move.cell);
    if (!forced || move.is_enclosed) return move;
    move.is_compared = may_look_at_board(game, stake);
    if (move.is_compared) find_better_guess(move, game.position());
    return move;
}

}  // namespace mines::coach
