#include "ui/panels/time_bar.hpp"

#include "text/figures.hpp"

namespace mines::ui {

// Reading shades from one colour to another as the pattern gets harder.
Colour colour_of(TimePart part, const Theme& theme) {
    if (const std::optional<Pattern> pattern = pattern_of(part)) {
        // Blues and teals, with every other one darker so that neighbours stand apart.
        const int order = static_cast<int>(*pattern);
        const Colour hue = engine::mix(theme.numbers[0], theme.numbers[5], order / 7.0);
        return order % 2 == 0 ? hue : engine::mix(hue, Colour{0xff000000}, 0.35);
    }
    const std::array colours{theme.numbers[3], theme.muted, theme.warning, theme.bad};
    return colours[static_cast<int>(part)];
}

std::optional<TimePart> draw_time_parts(Look& look, const ByPart<Millis>& times,
                                        std::optional<TimePart> chosen) {
    const double total = std::max(times.total().count(), 1);
    std::optional<TimePart> pressed;
    ImGui::Dummy(engine::bottom_right({0, 0, room_left(), look.px(22)}));
    const Rect bar = last_item_rect();
    Millis so_far{};
    for (const TimePart part : all_time_parts) {
        const auto edge = [&] { return bar.x + static_cast<int>(so_far.count() / total * bar.width); };
        const int left = edge();
        so_far += times[part];
        const Rect piece = Rect::between(left, bar.y, edge(), bar.bottom());
        fill_rect(canvas(), {piece.x, piece.y, piece.width - (piece.width > 2), piece.height},
                  colour_of(part, look.theme()).faded(!chosen || part == chosen ? 1 : 0.35));
        const ImVec2 mouse = ImGui::GetMousePos();
        if (ImGui::IsItemClicked() && piece.contains({mouse.x, mouse.y})) pressed = part;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const TimePart part : all_time_parts) {
        if (times[part] < Millis{50}) continue;
        if (list_row(look, text::title_of(part), text::time_text(times[part], 1),
                     {.is_indented = true, .is_selected = part == chosen}))
            pressed = part;
        const Rect row = last_item_rect();
        look.draw_icon(canvas(), Shape::Tile, {1.0 * row.x + look.px(16), row.centre().y}, look.px(14),
                       colour_of(part, look.theme()));
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({1, look.pxf(2)});
    return pressed;
}

}  // namespace mines::ui
