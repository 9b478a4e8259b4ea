// What a Session says above its board.
#include <fmt/core.h>

#include "ui/activities/session.hpp"
#include "ui/look/wording.hpp"

namespace mines::ui {

Banner Session::banner() const {
    using enum Banner::Tone;
    if (ending_) return ending_banner();
    if (dealer_.is_slow()) {
        Banner wait{.tone = Plain,
                    .headline = is_making_board() ? "Making the board…" : "Weighing that guess…",
                    .progress = dealer_.progress()};
        if (is_making_board()) wait.choices = {{"Cancel", Command::Back}};
        return wait;
    }
    if (!failed_deal_.failure.empty() && !paused_) {
        Banner failure{.tone = Warning, .headline = "That cell was not opened", .text = failed_deal_.failure};
        if (const auto mines = mines_to_offer())
            failure.choices = {{"Use " + counted(*mines, "mine"), Command::FewerMines, true}};
        return failure;
    }
    if (paused_) {
        const char* const headline = labels_.has(Label::Paused) ? "Paused" : "Your game is as you left it";
        return {.tone = Plain, .headline = headline, .choices = {{"Resume", Command::Pause, true}}};
    }
    if (labels_.has(Label::Daily) && !attempt_.can_undo())
        return {.text = "Today's board, the same for everyone. It needs no guess."};
    if (game().status() == Status::Ready) {
        if (!game().layout().empty())
            return {.text = "This board's mines are already laid, so no cell is sure to be safe."};
        const char* const zooming = game().grid().cells() > 2500 ? " The wheel zooms." : "";
        return {.text = fmt::format("Open any cell to begin; right-click flags. {}{}",
                                    promise_of(game().spec().mode), zooming)};
    }
    if (labels_.empty()) return {};
    return {.text = fmt::format("This game sets no record: {}.", labels_text(labels_))};
}

Banner Session::ending_banner() const {
    const Score& score = ending_->score;
    Banner banner{.detail = score_text(score)};
    if (score.status == Status::Lost) {
        banner.tone = Banner::Tone::Bad;
        banner.headline = "Lost at " + time_text(score.time);
        banner.text = ending_->loss ? ending_->loss->sentence : "";
        if (inquest_.is_slow()) banner.progress = inquest_.progress();
        banner.choices = {{"Undo", Command::Undo}, {"Review", Command::Review, true}};
        return banner;
    }
    banner.tone = Banner::Tone::Good;
    banner.headline = "Cleared in " + time_text(score.time);
    banner.choices = {{"Review", Command::Review}, {"New game", Command::NewGame, true}};
    if (!labels_.empty()) {
        banner.text = fmt::format("No record: {}.", labels_text(labels_));
    } else if (const auto statistics = database_.statistics(category_of(game().spec()));
               statistics && !statistics->best_times.empty()) {
        const FinishedGame& best = statistics->best_times.front();
        if (best.id == ending_->id) banner.text = "A new best time!";
        if (best.id != ending_->id && best.score.time <= score.time)
            banner.text = fmt::format("Your best is {}.", time_text(best.score.time));
    }
    return banner;
}

}  // namespace mines::ui
