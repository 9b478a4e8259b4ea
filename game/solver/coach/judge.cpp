#include "solver/coach/judge.hpp"

#include <fmt/core.h>

#include "solver/bot/best_move.hpp"
#include "solver/coach/hint.hpp"
#include "solver/coach/wording.hpp"
#include "solver/odds/forced.hpp"

namespace mines::coach {
namespace {

// A guess is called better only if the figures shown will differ.
constexpr double noticeable_risk = 0.01;

void find_safe_cell(Judgement& judgement, const Position& position, const Effort& effort) {
    Advice advice = advise(position, judgement.cell, effort);
    if (!advice.hint) return;
    judgement.better = advice.cell;
    judgement.better_clues = std::move(advice.hint->clues);
}

// The safest cell is not always the best, so a better guess must be both safer and the bot's choice.
void find_better_guess(Judgement& judgement, const Position& position, const Odds& odds,
                       const Effort& effort) {
    const auto is_safer = [&](Pointer cell) {
        return !position.is_open(cell) && odds.probability[cell] < judgement.risk - noticeable_risk;
    };
    Pointer safer = 0;
    while (safer < position.grid.cells() && !is_safer(safer)) ++safer;
    if (safer == position.grid.cells()) return;
    const Pointer best = best_move(position, FirstClick::Safe, effort);
    if (!is_safer(best)) return;
    judgement.better = best;
    judgement.better_risk = odds.probability[best];
}

// Any one cell being other than the move hopes is fatal. That is the whole risk when just one is in doubt.
void weigh_risk(Judgement& judgement, const Odds& odds, const Stake& stake) {
    judgement.risk = odds.probability[judgement.cell];
    for (const Pointer flag : stake.flags)
        judgement.risk = std::max(judgement.risk, 1 - odds.probability[flag]);
    const auto in_doubt = [&](Pointer cell) { return odds.certainty[cell] == Certainty::Uncertain; };
    judgement.risk_is_floor =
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

Position without_flags(Position position) {
    std::ranges::replace(position.tiles, Position::flagged, Position::hidden);
    return position;
}

Judgement judge(const Position& position, const Odds& odds, const Stake& stake, const Effort& effort) {
    const auto is = [&](Certainty certainty) {
        return [&odds, certainty](Pointer cell) { return odds.certainty[cell] == certainty; };
    };
    Judgement judgement{.cell = std::ranges::max(stake.opened, {}, [&](Pointer cell) {
                            return std::pair(is(Certainty::Mine)(cell), odds.probability[cell]);
                        })};
    if (std::ranges::all_of(stake.opened, is(Certainty::Safe))) return judgement;

    const auto* const safe_flag = std::ranges::find_if(stake.flags, is(Certainty::Safe));
    if (safe_flag != stake.flags.end()) judgement.safe_flag = *safe_flag;
    if (judgement.safe_flag != no_cell || is(Certainty::Mine)(judgement.cell)) {
        judgement.verdict = Verdict::Blunder;
        judgement.risk = 1;
        find_safe_cell(judgement, position, effort);
        return judgement;
    }
    if (!odds.exact) return {Verdict::Ungraded, judgement.cell};

    weigh_risk(judgement, odds, stake);
    const bool forced = std::ranges::all_of(stake.opened, [&](Pointer cell) {
        return is(Certainty::Safe)(cell) || is_forced_guess(position, odds, cell);
    });
    judgement.verdict = forced ? Verdict::ForcedGuess : Verdict::NeedlessGuess;
    judgement.is_enclosed = forced && std::ranges::count(odds.certainty, Certainty::Safe) > 0;
    if (!forced) find_safe_cell(judgement, position, effort);
    if (forced && !judgement.is_enclosed) find_better_guess(judgement, position, odds, effort);
    return judgement;
}

std::string Judgement::risk_text() const {
    return fmt::format("{}{} risk", risk_is_floor ? "at least " : "", percent(risk));
}

std::string Judgement::choice_text(std::string_view better_cell) const {
    if (is_enclosed) return "opening the safe cells first would not have helped";
    if (better == no_cell) return "no other cell was clearly better";
    return fmt::format("{} was a safer choice ({} risk)", better_cell, percent(better_risk));
}

std::string Judgement::sentence(std::string_view better_cell) const {
    switch (verdict) {
        case Verdict::Proven:
            return "No risk: the numbers and the mine count left no way for this to be a mine.";
        case Verdict::ForcedGuess:
            return fmt::format("A forced guess ({}); {}.", risk_text(), choice_text(better_cell));
        case Verdict::NeedlessGuess:
            return fmt::format("A needless guess ({}): {} was provably safe.", risk_text(), better_cell);
        case Verdict::Blunder:
            return safe_flag == no_cell ? "A blunder: this was provably a mine."
                                        : "A blunder: the chord trusted a flag that was provably wrong.";
        case Verdict::Ungraded: break;
    }
    return "This position was too tangled to tell whether the move was sound.";
}

}  // namespace mines::coach
