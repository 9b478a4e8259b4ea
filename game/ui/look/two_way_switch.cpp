#include "ui/look/two_way_switch.hpp"

namespace mines::ui {
namespace {

constexpr int switch_icon_side = 18;

int content_width(const Look& look, const SwitchSide& side) {
    return look.measure(Font::Body, side.label).width + (side.icon ? look.px(switch_icon_side + 4) : 0);
}

void draw_side(Look& look, Rect box, const SwitchSide& side, bool is_bright) {
    const Theme& theme = look.theme();
    const float rounding = std::max(ImGui::GetStyle().FrameRounding - look.pxf(1), 0.0F);
    const Rect face = box.shrunk(look.px(2));
    Colour ink = side.is_awaited ? theme.accent : theme.muted;
    if (side.is_on) {
        const bool is_light = theme.surface.green() > theme.text.green();
        const Colour raised = engine::mix(theme.control, engine::rgb(0xffffff), is_light ? 0.9 : 0.16);
        fill_rect(canvas(), face, is_bright ? theme.accent : raised, rounding);
        ink = is_bright ? theme.on_accent : theme.text;
    } else if (side.is_awaited) {
        imgui_adapter::outline(canvas(), engine::top_left(face), engine::bottom_right(face),
                               engine::to_imgui(theme.accent), rounding, look.pxf(1));
    }
    const double icon_room = side.icon ? look.px(switch_icon_side + 4) : 0;
    look.write_centred(canvas(), Font::Body, box.centre() + Point{icon_room / 2, 0}, ink, side.label);
    if (!side.icon) return;
    const int icon_side = look.px(switch_icon_side);
    look.draw_icon(canvas(), *side.icon,
                   box.centre() - Point{(content_width(look, side) - icon_side) / 2.0, 0}, icon_side, ink);
}

}  // namespace

int switch_width(const Look& look, const SwitchSides& sides) {
    return content_width(look, sides[0]) + content_width(look, sides[1]) + 2 * look.px(22);
}

std::optional<int> two_way_switch(Look& look, Rect area, const SwitchSides& sides) {
    fill_rect(canvas(), area, look.theme().control, ImGui::GetStyle().FrameRounding);
    const int first = (area.width + content_width(look, sides[0]) - content_width(look, sides[1])) / 2;
    const std::array widths{first, area.width - first};
    std::optional<int> pressed;
    for (const int index : {0, 1}) {
        move_to(area.x + index * first, area.y);
        if (blank_button(look, sides[index].label, {widths[index], area.height}, Emphasis::Quiet))
            pressed = index;
        tooltip(look, sides[index].hint);
        draw_side(look, last_item_rect(), sides[index], index == 1);
    }
    return pressed;
}

}  // namespace mines::ui
