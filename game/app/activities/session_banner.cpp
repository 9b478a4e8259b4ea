// What a Session says above its board.
#include "app/activities/session.hpp"
#include "text/boards.hpp"
#include "text/figures.hpp"
#include "text/reviews.hpp"

namespace mines::app {

using text::tr;

Banner Session::banner() const {
    using enum Banner::Tone;
    if (ending_) return ending_banner();
    if (dealer_.is_slow()) {
        Banner wait{.tone = Plain,
                    .headline = is_making_board() ? tr("Making the board…") : tr("Weighing that guess…"),
                    .progress = dealer_.progress()};
        if (is_making_board()) wait.choices = {{tr("Cancel"), Command::Back}};
        return wait;
    }
    if (failed_deal_.failure && !paused_) {
        Banner failure{
            .tone = Warning,
            .headline = knows_mines() ? tr("That cell was not opened") : tr("No board could be made"),
            .text = text::sentence_of(*failed_deal_.failure)};
        if (const std::optional<int> mines = failed_deal_.mines_to_offer)
            failure.choices = {
                {text::tr_plural("Use {0} mine", "Use {0} mines", *mines), UseMines{*mines}, true}};
        return failure;
    }
    if (paused_) {
        return {.tone = Plain,
                .headline = labels_.has(Label::Paused) ? tr("Paused") : tr("Your game is as you left it"),
                .choices = {{tr("Resume"), Command::Pause, true}}};
    }
    if (labels_.has(Label::Daily) && !attempt_.can_undo())
        return {.text = tr("Today's board, the same for everyone. It needs no guess.")};
    if (game().status() == Status::Ready) {
        if (knows_mines())
            return {.text = tr("This board's mines are already laid, so no cell is sure to be safe.")};
        const std::string prompt = text::joined(tr("Open any cell to begin."), text::promise_of(spec().mode));
        return {.text = text::joined(prompt, why_no_record(labels_))};
    }
    return {.text = text::joined(
                grade_ ? tr("This board needs no guess. Grade: {0}.", text::title_of(*grade_)) : "",
                why_no_record(labels_))};
}

Banner Session::ending_banner() const {
    const Score& score = ending_->score;
    Banner banner{.detail = text::dotted({text::score_text(score), grade_ ? text::title_of(*grade_) : ""})};
    if (score.status == Status::Lost) {
        banner.tone = Banner::Tone::Bad;
        banner.headline = tr("Lost at {0}", text::time_text(score.time));
        if (ending_->loss) banner.text = text::sentence_of(*ending_->loss);
        if (loss_explainer_.is_slow()) banner.progress = loss_explainer_.progress();
        banner.choices = {{tr("Undo"), Command::Undo},
                          {tr("Review"), Command::Review, true},
                          {tr("New game"), Command::NewGame}};
        return banner;
    }
    banner.tone = Banner::Tone::Good;
    banner.headline = tr("Cleared in {0}", text::time_text(score.time));
    banner.choices = {{tr("Review"), Command::Review}, {tr("New game"), Command::NewGame, true}};
    if (!labels_.empty()) {
        banner.text = why_no_record(labels_);
    } else if (statistics_ && !statistics_->best_times.empty()) {
        const FinishedGame& best = statistics_->best_times.front();
        if (best.id == ending_->id) banner.text = tr("A new best time!");
        if (best.id != ending_->id && best.score.time <= score.time)
            banner.text = tr("Your best is {0}.", text::time_text(best.score.time));
    }
    return banner;
}

}  // namespace mines::app
