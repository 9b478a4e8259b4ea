#include "ui/panels/timeline.hpp"

#include <fmt/core.h>

#include "ui/panels/time_bar.hpp"

namespace mines::ui {
namespace {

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
                  colour_of(move.verdict, look.theme()));
    }
}

// Each pixel takes the colour of the moment at its middle.
void draw_time_band(Look& look, const app::ReplayView& replay, Rect line) {
    const std::vector<TimeSpent>& moments = replay.budget->moments;
    const int left = slider_x(look, line, 0);
    const int width = slider_x(look, line, 1) - left;
    const auto part_at = [&](int x) {
        const Millis time(static_cast<Millis::rep>((x + 0.5) / width * replay.score.time.count()));
        return (std::ranges::upper_bound(moments, time, {}, &TimeSpent::start) - 1)->part;
    };
    for (int from = 0, to = 0; from < width && !moments.empty(); from = to) {
        const TimePart part = part_at(from);
        while (to < width && part_at(to) == part) ++to;
        fill_rect(canvas(),
                  {left + from, static_cast<int>(line.centre().y) + look.px(11), to - from, look.px(8)},
                  colour_of(part, look.theme()).faded(!replay.part || part == replay.part ? 0.9 : 0.12));
    }
}

}  // namespace

Colour colour_of(Verdict verdict, const Theme& theme) {
    const std::array colours{theme.good, theme.text, theme.warning, theme.bad, theme.muted};
    return colours[static_cast<int>(verdict)];
}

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
    if (replay.budget) draw_time_band(look, replay, last_item_rect());
    if (replay.review) mark_moves(look, *replay.review, replay.score.time, last_item_rect());

    ImGui::SameLine();
    if (int speed = replay.speed; dropdown(look, "Speed", names, speed, speed_width))
        request = app::SetSpeed{speed};
    ImGui::End();
    return request;
}

}  // namespace mines::ui
