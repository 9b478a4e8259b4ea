#include "ui/panels/replay_controls.hpp"

#include <fmt/core.h>

#include "text/figures.hpp"
#include "text/reviews.hpp"

namespace mines::ui {
namespace {

Colour verdict_colour(Verdict verdict, const Theme& theme) {
    const std::array colours{theme.good, theme.text, theme.warning, theme.bad, theme.muted};
    return colours[static_cast<int>(verdict)];
}

// Heights differ as well as colours: the worse the move, the taller its mark.
void mark_moves(Look& look, const Review& review, Millis length, Rect line) {
    const auto x_of = [&](const GradedMove& move) {
        return slider_x(look, line, 1.0 * move.time.count() / std::max(length.count(), 1));
    };
    const int middle = static_cast<int>(line.centre().y);
    for (const GradedMove& move : review.moves) {
        if (move.verdict == Verdict::Proven || move.verdict == Verdict::Ungraded) continue;
        const int height = look.px(2 + 4 * static_cast<int>(move.verdict));
        fill_rect(canvas(), {x_of(move) - look.px(1), middle - look.px(9) - height, look.px(3), height},
                  verdict_colour(move.verdict, look.theme()));
    }
    for (const int index : review.hesitations) {
        look.draw_icon(canvas(), Shape::Clock, {1.0 * x_of(review.moves[index]), 1.0 * middle + look.px(16)},
                       look.px(12), look.theme().muted);
    }
}

Request move_row(Look& look, const app::ReplayView& replay, const GradedMove& move, const std::string& words,
                 Colour colour) {
    ImGui::PushID(move.event);
    // TRANSLATORS: The time of a move.
    const bool pressed = list_row(look, words, tr("at {0}", text::time_text(move.time, 1)),
                                  {.is_selected = replay.upcoming == &move, .colour = colour});
    ImGui::PopID();
    return pressed ? Request(app::SeekEvent{move.event}) : std::nullopt;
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
        const std::string verdict = text::title_of(move.verdict);
        // TRANSLATORS: A move's verdict, such as "Blunder", when the move lost the game.
        request |= move_row(look, replay, move, move.fatal ? tr("{0}, fatal", verdict) : verdict,
                            verdict_colour(move.verdict, look.theme()));
    });
    return request;
}

void draw_score(Look& look, const Score& score) {
    heading(look, tr("The game"));
    fact(look, tr("Time"), text::time_text(score.time));
    fact(look, tr("3BV solved"), tr("{0} of {1}", score.board.bbbv_solved, score.board.bbbv));
    fact(look, tr("Left, right, chord"),
         fmt::format("{}, {}, {}", score.clicks.left, score.clicks.right, score.clicks.chords));
    fact(look, tr("Openings, islands"), fmt::format("{}, {}", score.board.openings, score.board.islands));
}

}  // namespace

Request draw_timeline(Look& look, const app::ReplayView& replay, Rect area) {
    begin_strip("Timeline", area);
    fill_rect(canvas(), area, look.theme().surface);
    fill_rect(canvas(), {area.x, area.y, area.width, 1}, look.theme().line);
    const int side = control_height();
    Request request;
    move_to(area.x + look.px(8), area.y + (area.height - side) / 2);
    if (icon_button(look, Shape::StepBack, "Step back", side)) request = Command::Left;
    ImGui::SameLine(0, 0);
    if (icon_button(look, replay.is_playing ? Shape::Pause : Shape::Play, "Play", side))
        request = Command::Pause;
    ImGui::SameLine(0, 0);
    if (icon_button(look, Shape::StepOn, "Step on", side)) request = Command::Right;

    std::array<std::string, app::replay_speeds.size()> names;
    std::ranges::transform(app::replay_speeds, names.begin(),
                           [](double speed) { return fmt::format("{:g}×", speed); });
    const int speed_width = dropdown_width(look, names);
    ImGui::SameLine();
    const double length = std::max(replay.score.time.count(), 1);
    auto share = static_cast<float>(std::clamp(replay.time.count() / length, 0.0, 1.0));
    if (slider(look, "Timeline", share, room_left() - speed_width - look.px(20))) {
        const Millis time(static_cast<Millis::rep>(std::lround(share * length)));
        if (time != replay.time) request = app::SeekTime{time};
    }
    if (replay.review) mark_moves(look, *replay.review, replay.score.time, last_item_rect());

    ImGui::SameLine();
    if (int speed = replay.speed; dropdown(look, "Speed", names, speed, speed_width))
        request = app::SetSpeed{speed};
    ImGui::End();
    return request;
}

Request draw_review(Look& look, const app::ReplayView& replay) {
    const Review* const review = replay.review;
    if (!review) {
        paragraph(look, tr("Grading the moves…"));
        ImGui::Dummy({static_cast<float>(room_left()), look.pxf(4)});
        progress_bar(look, last_item_rect(), replay.review_progress);
        return std::nullopt;
    }
    for (int index = 0; index < std::ssize(verdict_names); ++index) {
        const auto verdict = static_cast<Verdict>(index);
        const int count = review->count(verdict);
        if (verdict == Verdict::Ungraded && count == 0) continue;
        fact(look, text::title_of(verdict), std::to_string(count),
             count > 0 ? verdict_colour(verdict, look.theme()) : look.theme().muted);
    }
    for (const std::string& sentence : {text::accuracy_sentence_of(*review), text::luck_sentence_of(*review),
                                        text::best_deduction_sentence_of(*review)}) {
        if (!sentence.empty()) paragraph(look, sentence);
    }
    Request request = list_unproven_moves(look, replay);
    if (!review->hesitations.empty()) heading(look, tr("Longest hesitations"));
    for (const int index : review->hesitations) {
        const GradedMove& move = review->moves[index];
        request |= move_row(look, replay, move, tr("{0} of thought", text::time_text(move.thought, 1)),
                            look.theme().text);
    }
    draw_score(look, replay.score);
    return request;
}

}  // namespace mines::ui
