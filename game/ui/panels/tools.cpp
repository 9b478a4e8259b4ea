#include "ui/panels/tools.hpp"

#include "records/database/games.hpp"
#include "text/dates.hpp"
#include "text/figures.hpp"
#include "ui/look/two_way_switch.hpp"
#include "ui/panels/key_names.hpp"

namespace mines::ui {
namespace {

struct Tool {
    Shape icon;
    Command command;
    std::optional<Panel> panel;
};

constexpr std::array tools{
    Tool{Shape::Calendar, Command::Calendar, Panel::Daily}, Tool{Shape::Bulb, Command::Hint, std::nullopt},
    Tool{Shape::Sliders, Command::Settings, Panel::Settings}, Tool{Shape::Menu, Command::Menu, std::nullopt}};

constexpr int widest_flag_switch = 220;

int tool_pitch(const Look& look) { return look.px(look.suits_fingers() ? finger_size : 40); }

bool calendar_button(Look& look, const View& view, int side, bool is_on) {
    const auto today = view.daily.today;
    const std::string title = title_of(Command::Calendar);
    const bool pressed = blank_button(look, title, {side, side}, is_on ? Emphasis::Plain : Emphasis::Quiet);
    if (ImGui::IsItemHovered())
        name_with_key(look, view, text::dotted({title, text::date_text(today)}), Command::Calendar);
    const Point centre = last_item_rect().centre();
    const Colour ink = is_on ? look.theme().accent : look.theme().text;
    look.draw_icon(canvas(), Shape::Calendar, centre - Point{0, 1.0 * look.px(1)}, look.px(24), ink);
    look.write_centred(canvas(), Font::Small, centre + Point{0, 1.0 * look.px(2)}, ink,
                       std::to_string(static_cast<unsigned>(today.day())));
    return pressed;
}

Request draw_tool_row(Look& look, const View& view, std::span<const Tool> row, int left, Rect bar) {
    Request request;
    const int side = look.px(look.suits_fingers() ? finger_size : 36);
    for (const Tool& tool : row) {
        move_to(left, bar.y + (bar.height - side) / 2);
        left += tool_pitch(look);
        const bool is_on = tool.panel == view.panel;
        if (tool.command == Command::Calendar) {
            if (calendar_button(look, view, side, is_on)) request = tool.command;
            continue;
        }
        const std::string title = title_of(tool.command);
        if (icon_button(look, tool.icon, title, side, is_on)) request = tool.command;
        name_with_key(look, view, title, tool.command);
    }
    return request;
}

bool is_for_playing(const View& view) { return !view.editor && (!view.replay || view.board.takes_clicks); }

Request draw_review_button(Look& look, Rect area) {
    move_to(area.x, area.y);
    return button(look, tr("Review"), Emphasis::Plain, area.width) ? Request(Command::Review) : std::nullopt;
}

Request draw_flag_switch(Look& look, const View& view, Rect area) {
    const bool flags = view.is_on(Command::FlagMode);
    const SwitchSides sides{
        {{.label = tr_as("what a tap does", "Open"), .icon = Shape::Spade, .is_on = !flags},
         {.label = tr_as("what a tap does", "Flag"), .icon = Shape::Flag, .is_on = flags}}};
    const std::optional<int> pressed = two_way_switch(look, area, sides);
    return pressed && !sides[*pressed].is_on ? Request(Command::FlagMode) : std::nullopt;
}

}  // namespace

void name_with_key(Look& look, const View& view, const std::string& words, Command command) {
    if (!ImGui::IsItemHovered()) return;
    const std::string key = first_key_name(view.keys, command);
    // TRANSLATORS: What a button does, and its key.
    tooltip(look, key.empty() ? words : tr("{0}  ({1})", words, key));
}

int tools_width(const Look& look) { return static_cast<int>(tools.size()) * tool_pitch(look); }

Request draw_tools(Look& look, const View& view, Rect area) {
    return draw_tool_row(look, view, tools, area.x, area);
}

bool wants_thumb_bar(const Look& look, const View& view) {
    return look.is_compact() ? !view.editor : look.is_touch() && is_for_playing(view);
}

Request draw_thumb_bar(Look& look, const View& view, Rect area, bool with_tools) {
    begin_strip("Thumb bar", area);
    fill_bar(look, area);
    Request request;
    const int margin = look.px(6);
    const int ends = with_tools ? tools_width(look) / 2 + margin : 0;
    if (with_tools) {
        request |= draw_tool_row(look, view, std::span(tools).first(2), area.x + margin, area);
        request |= draw_tool_row(look, view, std::span(tools).last(2), area.right() - ends, area);
    }
    if (wants_thumb_bar(look, view)) {
        const int width = std::min(area.width - 2 * (ends + margin), look.px(widest_flag_switch));
        // Either thumb reaches the middle of a phone, but not of a tablet.
        const int left =
            look.is_compact() ? area.x + (area.width - width) / 2 : area.right() - width - 2 * margin;
        const int height = control_height();
        const Rect box{left, area.y + (area.height - height + 1) / 2, width, height};
        request |= is_for_playing(view) ? draw_flag_switch(look, view, box) : draw_review_button(look, box);
    }
    ImGui::End();
    return request;
}

}  // namespace mines::ui
