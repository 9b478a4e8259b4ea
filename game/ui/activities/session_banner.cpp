// What a Session says above its board.
#include <fmt/core.h>

#include "ui/activities/session.hpp"
#include "ui/look/wording.hpp"

namespace mines::ui {
namespace {

// The one reason that says most, or nothing.
std::string why_no_record(Labels labels) {
    constexpr std::array<std::pair<Label, std::string_view>, label_names.size()> reasons{{
        {Label::Daily, "the daily board is the same for everyone"},
        {Label::Repeated, "this board has been played before"},
        {Label::Assisted, "the game was assisted"},
        {Label::Chosen, "the board came from a seed, a code or a file"},
        {Label::Resumed, "the game was resumed"},
        {Label::Paused, "the game was paused"},
    }};
    for (const auto& [label, reason] : reasons) {
        if (labels.has(label)) return fmt::format("No record: {}.", reason);
    }
    return "";
}

}  // namespace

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
        Banner failure{
            .tone = Warning,
            .headline = game().layout().empty() ? "No board could be made" : "That cell was not opened",
            .text = failed_deal_.failure};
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
        return {.text = fmt::format("Open any cell to begin. {}{}", promise_of(game().spec().mode), zooming)};
    }
    return {.text = (grade_ ? fmt::format("This board needs no guess. Grade: {}.  ", name_of(*grade_)) : "") +
                    why_no_record(labels_)};
}

Banner Session::ending_banner() const {
    const Score& score = ending_->score;
    Banner banner{.detail = score_text(score)};
    if (grade_) banner.detail += fmt::format("  ·  {}", name_of(*grade_));
    if (score.status == Status::Lost) {
        banner.tone = Banner::Tone::Bad;
        banner.headline = "Lost at " + time_text(score.time);
        banner.text = ending_->loss ? ending_->loss->sentence : "";
        if (inquest_.is_slow()) banner.progress = inquest_.progress();
        banner.choices = {
            {"Undo", Command::Undo}, {"Review", Command::Review, true}, {"New game", Command::NewGame}};
        return banner;
    }
    banner.tone = Banner::Tone::Good;
    banner.headline = "Cleared in " + time_text(score.time);
    banner.choices = {{"Review", Command::Review}, {"New game", Command::NewGame, true}};
    if (!labels_.empty()) {
        banner.text = why_no_record(labels_);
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
