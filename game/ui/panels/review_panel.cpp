#include "ui/panels/review_panel.hpp"

#include <fmt/core.h>

#include "text/figures.hpp"
#include "text/reviews.hpp"
#include "ui/panels/time_bar.hpp"
#include "ui/panels/timeline.hpp"

namespace mines::ui {
namespace {

void draw_waiting(Look& look, std::string_view words, float progress) {
    paragraph(look, words);
    ImGui::Dummy({static_cast<float>(room_left()), look.pxf(4)});
    progress_bar(look, last_item_rect(), progress);
}

// TRANSLATORS: The time of a move.
std::string moment_text(Millis time) { return tr("at {0}", text::time_text(time, 1)); }

Request event_row(Look& look, int event, const std::string& words, const std::string& note,
                  const RowStyle& style = {}) {
    ImGui::PushID(event);
    const bool pressed = list_row(look, words, note, style);
    ImGui::PopID();
    return pressed ? Request(app::SeekEvent{event}) : std::nullopt;
}

Request move_row(Look& look, const app::ReplayView& replay, const GradedMove& move, const std::string& words,
                 Colour colour) {
    return event_row(look, move.event, words, moment_text(move.time),
                     {.is_selected = replay.upcoming == &move, .colour = colour});
}

Request list_unproven_moves(Look& look, const app::ReplayView& replay) {
    std::vector<const GradedMove*> moves;
    for (const GradedMove& move : replay.review->moves) {
        if (move.verdict != Verdict::Proven) moves.push_back(&move);
    }
    if (!moves.empty()) heading(look, tr("Worth a look"));
    Request request;
    for_each_row_in_sight(moves.size(), [&](int row) {
        const GradedMove& move = *moves[row];
        const std::string verdict = move.is_slip ? tr("Misclick") : text::title_of(move.verdict);
        // TRANSLATORS: A move's verdict, such as "Blunder", when the move lost the game.
        request |= move_row(look, replay, move, move.fatal ? tr("{0}, fatal", verdict) : verdict,
                            colour_of(move.verdict, look.theme()));
    });
    return request;
}

Request draw_moves(Look& look, const app::ReplayView& replay) {
    const Review* const review = replay.review;
    if (!review) {
        draw_waiting(look, tr("Grading the moves…"), replay.review_progress);
        return std::nullopt;
    }
    if (review->accuracy()) paragraph(look, text::accuracy_sentence_of(*review), Font::Strong);
    const std::array explanations{tr("The numbers showed that the cell was safe."),
                                  tr("No cell was sure to be safe, so you had to guess."),
                                  tr("You guessed while another cell was sure to be safe."),
                                  tr("The numbers showed that the cell was a mine."),
                                  tr("The position was too tangled to work out.")};
    for (int index = 0; index < std::ssize(verdict_names); ++index) {
        const auto verdict = static_cast<Verdict>(index);
        const int count = review->count(verdict);
        if (verdict == Verdict::Ungraded && count == 0) continue;
        fact(look, text::title_of(verdict), std::to_string(count),
             count > 0 ? colour_of(verdict, look.theme()) : look.theme().muted);
        explain_last_item(look, explanations[index]);
    }
    paragraph(look, text::luck_sentence_of(*review));
    Request request = list_unproven_moves(look, replay);
    if (review->best_deduction) {
        heading(look, tr("Best deduction"));
        paragraph(look, text::best_deduction_sentence_of(*review));
        request |= move_row(look, replay, review->moves[review->best_deduction->move], tr("Go to it"),
                            look.theme().good);
    }
    if (!review->hesitations.empty()) heading(look, tr("Longest hesitations"));
    for (const int index : review->hesitations) {
        const GradedMove& move = review->moves[index];
        request |= move_row(look, replay, move, tr("A wait of {0}", text::time_text(move.thought, 1)),
                            look.theme().text);
    }
    return request;
}

Request draw_time(Look& look, const app::ReplayView& replay) {
    if (!replay.budget) {
        draw_waiting(look, tr("Working out where the time went…"), 0);
        return std::nullopt;
    }
    ByPart<Millis> times;
    for (const TimePart part : all_time_parts)
        times[part] = Millis(static_cast<Millis::rep>(replay.budget->sums.ms[part]));
    Request request;
    if (const std::optional<TimePart> part = draw_time_parts(look, times, replay.part))
        request = app::ShowTimePart{*part};
    if (toggle(look, tr("Heat map on the board"), replay.shows_heat)) request = Command::TimeHeat;
    if (!replay.moments.empty()) heading(look, tr("Its longest moments"));
    for (const TimeSpent& moment : replay.moments)
        request |=
            event_row(look, moment.event, text::time_text(moment.length, 2), moment_text(moment.start));
    for (const std::string& remark : text::remarks_on(replay.budget->sums)) paragraph(look, remark);
    return request;
}

Request list_lost_clicks(Look& look, const LostClicks& lost) {
    Request request;
    const auto list = [&](const auto& slips, const std::string& title, const std::string& name) {
        if (!slips.empty()) heading(look, title);
        for_each_row_in_sight(slips.size(), [&](int row) {
            request |= event_row(look, slips[row].event, name,
                                 tr_plural("{0} click lost", "{0} clicks lost", slips[row].clicks_lost));
        });
    };
    list(lost.missed_chords, tr("Chords that were missed"), tr("Chord"));
    list(lost.unpaid_flags, tr("Flags that never paid"), title_of(Command::Flag));
    return request;
}

Request draw_clicks(Look& look, const View& view) {
    const app::ReplayView& replay = *view.replay;
    Request request;
    if (button(look, replay.shows_plan ? tr("Hide the shortest way") : tr("Show me the shortest way"),
               replay.shows_plan ? Emphasis::Plain : Emphasis::Primary, room_left())) {
        request = Command::ShowPlan;
    }
    if (button(look, tr("Race this game"), Emphasis::Plain, room_left())) request = Command::Race;
    for (const text::CounterRow& counter : view.counters) {
        fact(look, counter.label, counter.value);
        explain_last_item(look, counter.explanation);
    }
    fact(look, tr("Openings, islands"),
         fmt::format("{}, {}", replay.score.board.openings, replay.score.board.islands));
    explain_last_item(
        look,
        tr("An opening is a patch of empty cells. An island is a patch of numbers that touch no opening."));
    if (replay.lost_clicks) request |= list_lost_clicks(look, *replay.lost_clicks);
    return request;
}

}  // namespace

Request ReviewPanel::draw(Look& look, const View& view) {
    if (!view.replay) return std::nullopt;
    segmented(look, {tr("Moves"), tr("Time"), tr("Clicks")}, page_);
    if (page_ == Page::Clicks) return draw_clicks(look, view);
    return page_ == Page::Time ? draw_time(look, *view.replay) : draw_moves(look, *view.replay);
}

}  // namespace mines::ui
