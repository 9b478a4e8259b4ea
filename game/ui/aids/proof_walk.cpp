#include "ui/aids/proof_walk.hpp"

#include <fmt/core.h>

namespace mines::ui {

ProofWalk::ProofWalk(Page introduction, const std::optional<Proof>& proof) : pages_{std::move(introduction)} {
    if (!proof) return;
    pattern_ = proof->pattern;
    for (const ProofStep& step : proof->steps) {
        using enum Mark::Kind;
        BoardPicture lit;
        lit.mark(KnownMine, step.given_mines);
        lit.mark(KnownSafe, step.given_safe);
        lit.mark(Group, step.outlined);
        lit.mark(Clue, step.clues);
        lit.mark(Mine, step.mines, step.supposed);
        lit.mark(Safe, step.safe, step.supposed);
        pages_.push_back({step.sentence, std::move(lit.marks)});
    }
}

std::string ProofWalk::place() const {
    if (is_first()) return "";
    if (pages_.size() == 2) return std::string(name_of(pattern_));
    return fmt::format("{}  ·  step {} of {}", name_of(pattern_), index_, pages_.size() - 1);
}

}  // namespace mines::ui
