#include "ui/panels/top_bar.hpp"

#include "ui/look/widgets.hpp"
#include "ui/look/wording.hpp"
#include "ui/panels/menus.hpp"

namespace mines::ui {
namespace {

constexpr int button_side = 36;
constexpr int face_side = 44;
constexpr int figure_width = 92;

void explain(Look& look, const Workspace& work, std::string text, Command command) {
    if (!ImGui::IsItemHovered()) return;
    const std::string key = work.settings.keymap.key_name(command);
    tooltip(look, key.empty() ? text : text.append("  (").append(key).append(")"));
}

// Returns where its controls end.
int draw_board_choice(Look& look, Workspace& work, Rect area) {
    const Theme& theme = look.theme();
    const BoardSpec board = work.stage.activity().dashboard(0).spec;
    const std::string level = level_text(board.grid, board.mines);
    const int height = look.px(32);
    move_to(area.x + look.px(10), area.y + (area.height - height) / 2);
    const int width = look.measure(Font::Strong, level).width + look.px(36);
    if (blank_button(look, "Level", {width, height}, Emphasis::Quiet)) work.perform(Command::LevelMenu);
    explain(look, work, "Level and mode", Command::LevelMenu);
    const Rect box = last_item_rect();
    look.write_centred(canvas(), Font::Strong, box.centre() - Point{1.0 * look.px(9), 0}, theme.text, level);
    look.draw_icon(canvas(), Shape::Chevron, {1.0 * box.right() - look.px(15), box.centre().y}, look.px(16),
                   theme.muted);

    ImGui::SameLine(0, look.pxf(4));
    const bool is_on = board.mode == Mode::NoGuess;
    const Emphasis emphasis = is_on ? Emphasis::Primary : Emphasis::Plain;
    if (blank_button(look, "No-guess", {button_width(look, "No-guess") - look.px(4), height}, emphasis)) {
        work.choose_mode(work.board_chosen().mode == Mode::NoGuess ? Mode::Classic : Mode::NoGuess);
    }
    tooltip(look,
            is_on ? "On: logic alone clears every board" : "Off: click for boards that never need a guess");
    look.write_centred(canvas(), Font::Body, last_item_rect().centre(), is_on ? theme.on_accent : theme.muted,
                       "No-guess");
    return last_item_rect().right();
}

void draw_figure(Look& look, Rect slot, Shape icon, Colour icon_colour, const std::string& figure) {
    const int icon_side = look.px(22);
    const int room = slot.width - icon_side - look.px(8);
    const Font font = look.measure(Font::Figures, figure).width <= room ? Font::Figures : Font::Strong;
    const int width = look.measure(font, figure).width;
    const int left = slot.x + (room - width) / 2 + look.px(2);
    const Point place{left + icon_side / 2.0, slot.centre().y};
    if (icon == Shape::FlagCloth) look.draw_icon(canvas(), Shape::FlagPole, place, icon_side, icon_colour);
    look.draw_icon(canvas(), icon, place, icon_side, icon_colour);
    look.write_centred(canvas(), font, {left + icon_side + look.px(4) + width / 2.0, slot.centre().y},
                       look.theme().text, figure);
}

void draw_dashboard(Look& look, Workspace& work, int centre, Rect area, Stamp now) {
    const Theme& theme = look.theme();
    const Dashboard dashboard = work.stage.activity().dashboard(now);
    const int side = look.px(face_side);
    const engine::Size slot{look.px(figure_width), side};
    move_to(centre - side / 2 - slot.width, area.y + (area.height - side) / 2);

    const bool switches_mode =
        blank_button(look, "Flag mode", slot, work.flag_mode ? Emphasis::Plain : Emphasis::Quiet);
    explain(look, work, work.flag_mode ? "Flag mode is on: a click flags" : "Mines left. Click for flag mode",
            Command::FlagMode);
    draw_figure(look, last_item_rect(), work.flag_mode ? Shape::FlagCloth : Shape::Mine,
                work.flag_mode ? theme.accent : theme.muted, std::to_string(dashboard.mines_left));

    ImGui::SameLine(0, 0);
    const bool restarts = blank_button(look, "Face", {side, side}, Emphasis::Quiet);
    explain(look, work, "New game", Command::NewGame);
    const int face = look.px(ImGui::IsItemActive() ? 32 : 36);
    const Point middle = last_item_rect().centre();
    look.draw_icon(canvas(), Shape::Disc, middle, face, engine::rgb(0xc98f12));
    look.draw_icon(canvas(), Shape::Disc, middle, face - 2 * look.px(1), engine::rgb(0xffcf4a));
    look.draw_icon(canvas(), dashboard.face, middle, face, engine::rgb(0x33240a));

    ImGui::SameLine(0, 0);
    const bool pauses = blank_button(look, "Clock", slot, Emphasis::Quiet);
    explain(look, work, "Pause", Command::Pause);
    draw_figure(look, last_item_rect(), dashboard.face == Shape::Asleep ? Shape::Pause : Shape::Clock,
                theme.muted, dashboard.clock ? clock_text(*dashboard.clock) : "–");

    if (switches_mode) work.perform(Command::FlagMode);
    if (restarts) work.perform(Command::NewGame);
    if (pauses) work.perform(Command::Pause);
}

struct Tool {
    Shape icon;
    Command command;
};

constexpr std::array tools{Tool{Shape::Bulb, Command::Hint}, Tool{Shape::Sliders, Command::Settings},
                           Tool{Shape::Menu, Command::Menu}};

void draw_tools(Look& look, Workspace& work, int left, Rect area) {
    const int side = look.px(button_side);
    for (const Tool& tool : tools) {
        move_to(left, area.y + (area.height - side) / 2);
        left += side + look.px(4);
        const std::string title(key_entry(tool.command).title);
        if (icon_button(look, tool.icon, title, side,
                        tool.command == Command::Settings && work.panel == Panel::Settings)) {
            work.perform(tool.command);
        }
        explain(look, work, title, tool.command);
    }
}

}  // namespace

void draw_top_bar(Look& look, Workspace& work, Rect area, Stamp now) {
    begin_strip("Top bar", area);
    fill_rect(canvas(), area, look.theme().surface);
    fill_rect(canvas(), {area.x, area.bottom() - 1, area.width, 1}, look.theme().line);
    const int choices_end = draw_board_choice(look, work, area);
    const int tools_start =
        area.right() - look.px(6) - static_cast<int>(tools.size()) * (look.px(button_side) + look.px(4));
    const int reach = look.px(face_side / 2.0 + figure_width + 4);
    draw_dashboard(look, work, std::max(area.width / 2, choices_end + reach), area, now);
    draw_tools(look, work, tools_start, area);
    ImGui::End();
    draw_menus(look, work, area);
}

}  // namespace mines::ui
