#include "ui/aids/tutor.hpp"

#include "rules/error.hpp"
#include "ui/look/wording.hpp"

namespace mines::ui {

void Tutor::ask(const Activity& activity, Pointer near) {
    update(activity);
    if (walk_) return walk_->is_last() ? walk_.reset() : walk_->turn(1);
    if (is_busy() || !activity.can_be_aided()) return;
    knowledge_ = activity.knowledge();
    headline_ = "Hint";
    adviser_.start([position = activity.position(), near](const Effort& effort) {
        return advise(position, near, effort);
    });
    collect(a_moment);
}

void Tutor::explain(const Activity& activity, Pointer cell) {
    dismiss();
    knowledge_ = activity.knowledge();
    headline_ = "Proof";
    adviser_.start([position = activity.position(), cell](const Effort& effort) {
        Advice advice{.kind = Advice::Kind::SafeCell, .hint = prove(position, cell, effort)};
        advice.sentence =
            advice.hint ? "The proof rests on the ringed numbers." : "No short proof was found.";
        if (advice.hint) advice.look_at = advice.hint->clues;
        return advice;
    });
    collect(a_moment);
}

void Tutor::turn_back() {
    if (walk_) walk_->turn(-1);
}

bool Tutor::dismiss() {
    const bool had_hint = walk_ || is_busy();
    adviser_.cancel();
    walk_.reset();
    return had_hint;
}

void Tutor::update(const Activity& activity) {
    if (activity.knowledge() != knowledge_ || !activity.can_be_aided()) dismiss();
    collect({});
}

void Tutor::collect(std::chrono::milliseconds patience) {
    try {
        const std::optional<Advice> advice = adviser_.take(patience);
        if (!advice) return;
        BoardPicture lit;
        lit.mark(advice->kind == Advice::Kind::WrongFlag ? Mark::Kind::Culprit : Mark::Kind::Clue,
                 advice->look_at);
        if (!advice->hint)
            lit.mark(advice->kind == Advice::Kind::FirstMove ? Mark::Kind::Safe : Mark::Kind::Guess,
                     advice->cell);
        lit.mark(Mark::Kind::Culprit, advice->suspect_flags);
        if (advice->kind == Advice::Kind::Guess) headline_ = "Best guess";
        walk_.emplace(ProofWalk::Page{advice->sentence +
                                          (advice->flag_warning.empty() ? "" : " " + advice->flag_warning),
                                      lit.marks},
                      advice->hint);
    } catch (const Error& contradiction) {
        headline_ = "No hint";
        walk_.emplace(ProofWalk::Page{sentence_of(contradiction)}, std::nullopt);
    }
}

std::optional<Banner> Tutor::banner() const {
    Banner banner{.tone = Banner::Tone::Plain};
    if (adviser_.is_slow()) {
        banner.headline = "Looking for a hint…";
        banner.choices = {{"Cancel", Command::Back}};
        banner.progress = adviser_.progress();
        return banner;
    }
    if (!walk_) return std::nullopt;
    banner.headline = headline_;
    banner.detail = walk_->place();
    banner.text = walk_->page().sentence;
    if (!walk_->is_first()) banner.choices.push_back({"Back", Command::HintBack});
    banner.choices.push_back({walk_->is_last()    ? "Done"
                              : walk_->is_first() ? "Show me"
                                                  : "Next",
                              Command::Hint, true});
    return banner;
}

std::span<const Mark> Tutor::marks() const { return walk_ ? walk_->page().marks : std::span<const Mark>(); }

}  // namespace mines::ui
