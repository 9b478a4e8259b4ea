#include "ui/panels/replay_controls.hpp"

#include <fmt/core.h>

#include "ui/look/widgets.hpp"
#include "ui/look/wording.hpp"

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

void move_row(Look& look, ReplayViewer& viewer, const GradedMove& move, const std::string& text,
              Colour colour) {
    ImGui::PushID(move.event);
    if (list_row(look, text, fmt::format("at {:.1f} s", move.time.count() / 1000.0),
                 {.is_selected = viewer.upcoming() == &move, .colour = colour})) {
        viewer.go_to_event(move.event);
    }
    ImGui::PopID();
}

void list_unproven_moves(Look& look, ReplayViewer& viewer, const Review& review) {
    std::vector<const GradedMove*> moves;
    for (const GradedMove& move : review.moves) {
        if (move.verdict != Verdict::Proven) moves.push_back(&move);
    }
    if (moves.empty()) return;
    heading(look, "Worth a look");
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(moves.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const GradedMove& move = *moves[row];
            move_row(look, viewer, move, capitalised(name_of(move.verdict)) + (move.fatal ? ", fatal" : ""),
                     verdict_colour(move.verdict, look.theme()));
        }
    }
}

}  // namespace

void draw_timeline(Look& look, ReplayViewer& viewer, Rect area) {
    begin_strip("Timeline", area);
    fill_rect(canvas(), area, look.theme().surface);
    fill_rect(canvas(), {area.x, area.y, area.width, 1}, look.theme().line);
    const int side = control_height();
    move_to(area.x + look.px(8), area.y + (area.height - side) / 2);
    if (icon_button(look, Shape::StepBack, "Step back", side)) viewer.perform(Command::Left, 0);
    ImGui::SameLine(0, 0);
    if (icon_button(look, viewer.is_playing() ? Shape::Pause : Shape::Play, "Play", side))
        viewer.perform(Command::Pause, 0);
    ImGui::SameLine(0, 0);
    if (icon_button(look, Shape::StepOn, "Step on", side)) viewer.perform(Command::Right, 0);

    ImGui::SameLine();
    const int speed_width = look.px(76);
    const double length = std::max(viewer.length().count(), 1);
    auto share = static_cast<float>(std::clamp(viewer.time().count() / length, 0.0, 1.0));
    if (slider(look, "Timeline", share, room_left() - speed_width - look.px(20))) {
        viewer.seek(Millis(static_cast<Millis::rep>(std::lround(share * length))));
    }
    if (viewer.review()) mark_moves(look, *viewer.review(), viewer.length(), last_item_rect());

    ImGui::SameLine();
    std::array<std::string, replay_speeds.size()> names;
    std::ranges::transform(replay_speeds, names.begin(),
                           [](double speed) { return fmt::format("{:g}×", speed); });
    int speed = viewer.speed();
    if (dropdown(look, "Speed", names, speed, speed_width)) viewer.set_speed(speed);
    ImGui::End();
}

void draw_review(Look& look, ReplayViewer& viewer) {
    const Review* const review = viewer.review();
    if (!review) {
        paragraph(look, "Grading the moves…");
        ImGui::Dummy({static_cast<float>(room_left()), look.pxf(4)});
        return progress_bar(look, last_item_rect(), viewer.review_progress());
    }
    for (int index = 0; index < std::ssize(verdict_names); ++index) {
        const auto verdict = static_cast<Verdict>(index);
        const int count = review->count(verdict);
        if (verdict == Verdict::Ungraded && count == 0) continue;
        fact(look, capitalised(name_of(verdict)), std::to_string(count),
             count > 0 ? verdict_colour(verdict, look.theme()) : look.theme().muted);
    }
    paragraph(look, review->luck_sentence);
    list_unproven_moves(look, viewer, *review);
    if (!review->hesitations.empty()) heading(look, "Longest hesitations");
    for (const int index : review->hesitations) {
        const GradedMove& move = review->moves[index];
        move_row(look, viewer, move, fmt::format("{:.1f} s of thought", move.thought.count() / 1000.0),
                 look.theme().text);
    }
    const Score& score = viewer.score();
    heading(look, "The game");
    fact(look, "Time", time_text(score.time));
    fact(look, "3BV solved", fmt::format("{} of {}", score.board.bbbv_solved, score.board.bbbv));
    fact(look, "Left, right, chord",
         fmt::format("{}, {}, {}", score.clicks.left, score.clicks.right, score.clicks.chords));
    fact(look, "Openings, islands", fmt::format("{}, {}", score.board.openings, score.board.islands));
}

}  // namespace mines::ui
