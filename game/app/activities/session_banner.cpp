// What a Session says above its board.
#include "app/activities/session.hpp"
#include "app/progress.hpp"
#include "text/boards.hpp"
#include "text/dates.hpp"
#include "text/figures.hpp"
#include "text/reviews.hpp"

namespace mines::app {

using text::tr;

Banner Session::banner() const {
    using enum Banner::Tone;
    if (ending_) {
        Banner result = game().status() == Status::Won ? win_banner() : loss_banner();
        result.figures = text::figures_of(ending_->score);
        if (grade_)
            result.figures.push_back({text::title_of(*grade_), text::explanation_of(text::Term::Grade)});
        result.badge = badge_for(labels_);
        return result;
    }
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
        if (const std::optional<UseMines>& offer = failed_deal_.offer)
            failure.choices = {
                {text::tr_plural("Use {0} mine", "Use {0} mines", offer->mines), *offer, true}};
        return failure;
    }
    if (paused_) {
        return {.tone = Plain,
                .headline = labels_.has(Label::Paused) ? tr("Paused") : tr("Your game is as you left it"),
                .choices = {{tr("Resume"), Command::Pause, true}}};
    }
    if (ghost_ && counter_) return race_banner();
    Banner calm{.badge = badge_for(labels_)};
    if (const std::optional<Date> date = daily_date()) {
        calm.text =
            tr("The board for {0}, the same for everyone. It needs no guess.", text::date_text(*date));
    } else if (game().status() != Status::Ready) {
        if (grade_) calm.text = tr("This board needs no guess. Grade: {0}.", text::title_of(*grade_));
    } else if (knows_mines()) {
        calm.text = tr("This board's mines are already laid, so no cell is sure to be safe.");
    } else {
        calm.text = text::joined(tr("Open any cell to begin."), text::promise_of(spec().mode));
    }
    return calm;
}

std::optional<Date> Session::daily_date() const {
    if (!labels_.has(Label::Daily)) return std::nullopt;
    return daily_date_of(spec(), local_date_of(around_.services.clock.date_and_time()));
}

Banner Session::race_banner() const {
    if (!attempt_.can_undo()) return {.text = tr("The race starts with your first move.")};
    const BoardMeasures& board = counter_->counters().score.board;
    const Millis time = time_shown(stamp_now());
    const Lead lead = ghost_->lead(board.bbbv_solved, time);
    const bool is_behind = lead.time && *lead.time < Millis{};
    return {.tone = is_behind ? Banner::Tone::Warning : Banner::Tone::Good,
            .headline = text::lead_text(lead),
            .text = tr("You have made {0} of the clicks needed, and the ghost {1}.",
                       text::percent_text(1.0 * board.bbbv_solved / board.bbbv),
                       text::percent_text(1.0 * ghost_->solved_at(time) / board.bbbv))};
}

std::string Session::race_result() const {
    const std::optional<Millis> lead =
        ghost_->lead(ending_->score.board.bbbv_solved, ending_->score.time).time;
    if (!lead) return tr("You got further than the ghost ever did.");
    return *lead >= Millis{} ? tr("You beat the ghost by {0}.", text::time_text(*lead))
                             : tr("The ghost won by {0}.", text::time_text(-*lead));
}

Banner Session::loss_banner() const {
    Banner banner{.tone = Banner::Tone::Bad,
                  .headline = tr("{0} cleared", text::percent_text(share_cleared())),
                  .detail = text::time_text(ending_->score.time),
                  .text = ending_->loss ? text::sentence_of(*ending_->loss) : "",
                  .choices = {{tr("Undo"), Command::Undo},
                              {tr("Review"), Command::Review, true},
                              {tr("New game"), Command::NewGame}}};
    if (ghost_ || daily_date()) banner.choices[2] = {tr("Try again"), Command::SameBoard};
    if (missed_proof()) banner.choices[1] = {tr("Why?"), Command::ExplainLoss, true};
    if (loss_explainer_.is_slow()) banner.progress = loss_explainer_.progress();
    return banner;
}

std::string Session::praise() const {
    if (!statistics_) return "";
    if (labels_.has(Label::Assisted)) {
        const int wins = helped_wins(*statistics_);
        return wins <= 1 ? tr("Well done! That is a board cleared.")
                         : text::tr_plural("Well done! That makes {0} win with help at this level.",
                                           "Well done! That makes {0} wins with help at this level.", wins);
    }
    if (!labels_.empty() || statistics_->best_times.empty()) return tr("Well done!");
    const FinishedGame& best = statistics_->best_times.front();
    if (best.id == ending_->id) return tr("A new best time!");
    return best.score.time <= ending_->score.time ? tr("Your best is {0}.", text::time_text(best.score.time))
                                                  : "";
}

Banner Session::win_banner() const {
    Banner banner{.tone = Banner::Tone::Good,
                  .headline = tr("Cleared in {0}", text::time_text(ending_->score.time)),
                  .text = ghost_ ? race_result() : praise(),
                  .choices = {{tr("Review"), Command::Review}, {tr("New game"), Command::NewGame, true}}};
    if (ghost_) {
        banner.choices.insert(banner.choices.begin() + 1, {tr("Race again"), Command::SameBoard});
    } else if (const std::optional<Date> date = daily_date()) {
        banner.text = text::joined(banner.text, tr("There is a new board every day."));
        banner.choices = {{tr("Review"), Command::Review},
                          {tr("Calendar"), ShowDay{*date}},
                          {tr("Copy result"), CopyDay{*date}, true}};
    } else if (const Level* const next =
                   statistics_ && played_ ? level_earned(spec(), *statistics_, *played_) : nullptr) {
        banner.text = text::joined(banner.text, tr("You are ready for the next level."));
        banner.choices.insert(banner.choices.begin(),
                              {tr("Try {0}", text::title_of(*next)), ChooseLevel{next->grid, next->mines}});
    }
    return banner;
}

}  // namespace mines::app
