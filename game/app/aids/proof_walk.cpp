#include "app/aids/proof_walk.hpp"

#include "text/figures.hpp"
#include "text/proofs.hpp"

namespace mines::app {

ProofWalk::ProofWalk(const Message& failure)
    : introduction_([failure] { return text::sentence_of(failure); }) {}

std::string ProofWalk::sentence() const {
    return is_first() ? introduction_() : text::sentence_of(proof_->steps[page_ - 1]);
}

Marks ProofWalk::marks() const {
    using enum Mark::Kind;
    if (is_first()) return first_marks_;
    const ProofStep& step = proof_->steps[page_ - 1];
    Marks marks;
    marks.add(KnownMine, step.given_mines);
    marks.add(KnownSafe, step.given_safe);
    marks.add(Outlined, step.outlined);
    marks.add(Clue, step.clues);
    marks.add(Mine, step.mines, step.supposed);
    marks.add(Safe, step.safe, step.supposed);
    for (const Group& group : step.groups) marks.groups.push_back({group.cells, text::label_of(group)});
    return marks;
}

std::string ProofWalk::place() const {
    if (is_first()) return "";
    return text::dotted(
        {text::title_of(proof_->pattern), steps() == 1 ? "" : text::tr("step {0} of {1}", page_, steps())});
}

}  // namespace mines::app
