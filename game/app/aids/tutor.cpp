#include "app/aids/tutor.hpp"

#include "rules/error.hpp"
#include "text/proofs.hpp"

namespace mines::app {

using text::tr;

Tutor::Hint Tutor::hint_from(const Advice& advice, Mode mode) {
    using enum Mark::Kind;
    Marks marks;
    marks.add(advice.kind == Advice::Kind::WrongFlag ? Culprit : Clue, advice.look_at);
    if (!advice.hint) marks.add(advice.kind == Advice::Kind::FirstMove ? Safe : Guess, advice.cell);
    marks.add(Culprit, advice.suspect_flags);
    return {advice.kind == Advice::Kind::Guess ? translatable("Best guess") : translatable("Hint"),
            {[advice, is_forgiven = advice.kind == Advice::Kind::Guess && mode == Mode::Fair] {
                 return is_forgiven ? tr("No cell is sure to be safe, so fair mode will forgive any guess "
                                         "that could be. Try the ringed cell.")
                                    : text::sentence_of(advice);
             },
             marks, advice.hint}};
}

Tutor::Hint Tutor::hint_from(const Proof& proof) {
    Marks marks;
    marks.add(Mark::Kind::Clue, proof.clues);
    ProofWalk walk([] { return tr("The proof rests on the ringed numbers."); }, marks, proof);
    walk.turn(1);
    return {translatable("Proof"), walk};
}

void Tutor::ask(const Activity& activity, Pointer near) {
    if (hint_) return hint_->walk.is_last() ? hint_.reset() : hint_->walk.turn(1);
    if (is_busy() || !activity.can_be_aided()) return;
    knowledge_ = activity.knowledge();
    adviser_.start([position = activity.position(), near, first = activity.first_cell(),
                    mode = activity.spec().mode, knows_count = activity.knows_mine_count(),
                    counts = activity.tracker()](const Effort& effort) {
        const Advice advice =
            counts->lend_to([&](Tracker& tracker) { return advise(position, tracker, near, effort, first); });
        if (knows_count || (advice.hint && advice.hint->pattern != Pattern::MineCount))
            return hint_from(advice, mode);
        return Hint{
            translatable("No hint"),
            ProofWalk(Message("The numbers alone are not enough. Set the mine count, and ask again."))};
    });
}

void Tutor::explain(const Activity& activity, Pointer cell) {
    dismiss();
    knowledge_ = activity.knowledge();
    adviser_.start([position = activity.position(), cell](const Effort& effort) {
        const std::optional<Proof> proof = prove(position, cell, effort);
        return proof ? hint_from(*proof)
                     : Hint{translatable("Proof"), ProofWalk(Message("No short proof was found."))};
    });
}

void Tutor::walk_through(const Activity& activity, const Proof& proof) {
    dismiss();
    knowledge_ = activity.knowledge();
    hint_ = hint_from(proof);
}

void Tutor::turn_back() {
    if (hint_) hint_->walk.turn(-1);
}

bool Tutor::dismiss() {
    const bool had_hint = hint_ || is_busy();
    adviser_.cancel();
    hint_.reset();
    return had_hint;
}

void Tutor::update(const Activity& activity) {
    if (activity.knowledge() != knowledge_ || !activity.can_be_aided()) dismiss();
    try {
        if (std::optional<Hint> hint = adviser_.take()) hint_ = std::move(hint);
    } catch (const Error& contradiction) {
        hint_ = {translatable("No hint"), ProofWalk(contradiction.message())};
    }
}

std::optional<Banner> Tutor::banner() const {
    if (adviser_.is_slow()) {
        return Banner{.tone = Banner::Tone::Plain,
                      .headline = tr("Looking for a hint…"),
                      .choices = {{tr("Cancel"), Command::Back}},
                      .progress = adviser_.progress()};
    }
    if (!hint_) return std::nullopt;
    const ProofWalk& walk = hint_->walk;
    Banner banner{Banner::Tone::Plain, tr(hint_->headline), walk.place(), walk.sentence()};
    if (!walk.is_first()) banner.choices.push_back({tr("Back"), Command::HintBack});
    banner.choices.push_back({walk.is_last()    ? tr("Done")
                              : walk.is_first() ? tr("Show me")
                                                : tr("Next"),
                              Command::Hint, true});
    return banner;
}

}  // namespace mines::app
