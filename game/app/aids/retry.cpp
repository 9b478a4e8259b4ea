#include "app/aids/retry.hpp"

#include "solver/odds/forced.hpp"
#include "text/figures.hpp"

namespace mines::app {

Retry::Judgement Retry::judged(const Position& position, Pointer cell, const Effort& effort) {
    const Odds odds = odds_of(position, effort);
    Quality quality = Quality::Unknown;
    if (odds.certainty[cell] == Certainty::Safe) quality = Quality::Safe;
    if (odds.certainty[cell] == Certainty::Mine) quality = Quality::Mine;
    if (odds.certainty[cell] == Certainty::Uncertain)
        quality = is_forced_guess(position, odds, cell) ? Quality::ForcedGuess : Quality::NeedlessGuess;
    return {cell, quality, odds.probability[cell]};
}

void Retry::pick(Pointer cell) {
    if (cell == no_cell || position_.is_open(cell)) return;
    judge_.start(
        [position = position_, cell](const Effort& effort) { return judged(position, cell, effort); });
}

void Retry::update() {
    if (const std::optional<Judgement> judgement = judge_.take()) judgement_ = judgement;
}

Marks Retry::marks() const {
    using enum Mark::Kind;
    constexpr std::array kinds{Safe, Guess, Culprit, Mine, Guess};
    Marks marks;
    if (judgement_) marks.add(kinds[static_cast<int>(judgement_->quality)], judgement_->cell);
    return marks;
}

Banner Retry::banner() const {
    using enum Banner::Tone;
    using text::tr;
    const std::vector<Banner::Choice> searching{{tr("Back to the review"), Command::Back},
                                                {tr("Hint"), Command::Hint}};
    if (!judgement_) return {Plain, tr("Try again"), "", tr("Which cell would you open here?"), searching};
    const Banner::Choice done{tr("Back to the review"), Command::Back, true};
    const std::string risk = text::percent_text(judgement_->risk);
    switch (judgement_->quality) {
        case Quality::Safe:
            return {Good,
                    text::tr_as("answer", "Right"),
                    "",
                    tr("That cell is sure to be safe."),
                    {{tr("Why?"), Explain{judgement_->cell}}, done}};
        case Quality::ForcedGuess:
            return {Good,
                    tr("A fair try"),
                    "",
                    tr("A guess was needed here. That one has a {0} chance of a mine.", risk),
                    {done}};
        case Quality::NeedlessGuess:
            return {Warning, tr("Not quite"), "",
                    tr("That has a {0} chance of a mine, and another cell is sure to be safe.", risk),
                    searching};
        case Quality::Mine:
            return {Warning, tr("Not quite"), "", tr("That cell is sure to be a mine."), searching};
        case Quality::Unknown: break;
    }
    return {Plain, tr("Try again"), "", tr("That cell is too tangled to judge."), searching};
}

}  // namespace mines::app
