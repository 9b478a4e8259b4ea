#include "ui/panels/top_bar.hpp"

#include "text/boards.hpp"
#include "text/figures.hpp"
#include "ui/panels/key_names.hpp"

namespace mines::ui {
namespace {

constexpr int button_side = 36;
constexpr int face_side = 44;
constexpr int figure_width = 92;
constexpr std::array faces{Shape::Smile, Shape::Gasp, Shape::Dead, Shape::Shades, Shape::Asleep};

void explain(Look& look, const View& view, const std::string& words, Command command) {
    if (!ImGui::IsItemHovered()) return;
    const std::string key = first_key_name(view.keys, command);
    // TRANSLATORS: What a button does, and its key.
    tooltip(look, key.empty() ? words : tr("{0}  ({1})", words, key));
}

Request draw_board_choice(Look& look, const View& view, Rect area) {
    Request request;
    const Theme& theme = look.theme();
    const BoardSpec& board = view.dashboard.spec;
    const std::string level = text::level_text(board.grid, board.mines);
    const int height = look.px(32);
    move_to(area.x + look.px(10), area.y + (area.height - height) / 2);
    const int width = look.measure(Font::Strong, level).width + look.px(36);
    if (blank_button(look, "Level", {width, height}, Emphasis::Quiet)) request = Command::LevelMenu;
    explain(look, view, title_of(Command::LevelMenu), Command::LevelMenu);
    const Rect box = last_item_rect();
    look.write_centred(canvas(), Font::Strong, box.centre() - Point{1.0 * look.px(9), 0}, theme.text, level);
    look.draw_icon(canvas(), Shape::Chevron, {1.0 * box.right() - look.px(15), box.centre().y}, look.px(16),
                   theme.muted);

    ImGui::SameLine(0, look.pxf(4));
    const std::string mode = text::title_of(Mode::NoGuess);
    const bool is_on = board.mode == Mode::NoGuess;
    const Emphasis emphasis = is_on ? Emphasis::Primary : Emphasis::Plain;
    if (blank_button(look, "No-guess", {button_width(look, mode) - look.px(4), height}, emphasis)) {
        request = app::ChooseMode{view.board_chosen.mode == Mode::NoGuess ? Mode::Classic : Mode::NoGuess};
    }
    tooltip(look, is_on ? tr("On: logic alone clears every board")
                        : tr("Off: click for boards that never need a guess"));
    look.write_centred(canvas(), Font::Body, last_item_rect().centre(), is_on ? theme.on_accent : theme.muted,
                       mode);
    return request;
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

Request draw_dashboard(Look& look, const View& view, int centre, Rect area) {
    const Theme& theme = look.theme();
    const app::Dashboard& dashboard = view.dashboard;
    const bool flag_mode = view.is_on(Command::FlagMode);
    const int side = look.px(face_side);
    const engine::Size slot{look.px(figure_width), side};
    move_to(centre - side / 2 - slot.width, area.y + (area.height - side) / 2);

    const bool switches_mode =
        blank_button(look, "Flag mode", slot, flag_mode ? Emphasis::Plain : Emphasis::Quiet);
    explain(look, view,
            flag_mode ? tr("Flag mode is on: a click flags") : tr("Mines left. Click for flag mode"),
            Command::FlagMode);
    draw_figure(look, last_item_rect(), flag_mode ? Shape::FlagCloth : Shape::Mine,
                flag_mode ? theme.accent : theme.muted, std::to_string(dashboard.mines_left));

    ImGui::SameLine(0, 0);
    const bool restarts = blank_button(look, "Face", {side, side}, Emphasis::Quiet);
    explain(look, view, title_of(Command::NewGame), Command::NewGame);
    const int face = look.px(ImGui::IsItemActive() ? 32 : 36);
    const Point middle = last_item_rect().centre();
    look.draw_icon(canvas(), Shape::Disc, middle, face, engine::rgb(0xc98f12));
    look.draw_icon(canvas(), Shape::Disc, middle, face - 2 * look.px(1), engine::rgb(0xffcf4a));
    look.draw_icon(canvas(), faces[static_cast<int>(dashboard.face)], middle, face, engine::rgb(0x33240a));

    ImGui::SameLine(0, 0);
    const bool pauses = blank_button(look, "Clock", slot, Emphasis::Quiet);
    explain(look, view, title_of(Command::Pause), Command::Pause);
    draw_figure(look, last_item_rect(), dashboard.face == app::Face::Asleep ? Shape::Pause : Shape::Clock,
                theme.muted, dashboard.clock ? text::clock_text(*dashboard.clock) : "–");

    if (switches_mode) return Command::FlagMode;
    if (restarts) return Command::NewGame;
    return pauses ? Request(Command::Pause) : std::nullopt;
}

struct Tool {
    Shape icon;
    Command command;
};

constexpr std::array tools{Tool{Shape::Bulb, Command::Hint}, Tool{Shape::Sliders, Command::Settings},
                           Tool{Shape::Menu, Command::Menu}};

Request draw_tools(Look& look, const View& view, int left, Rect area) {
    Request request;
    const int side = look.px(button_side);
    for (const Tool& tool : tools) {
        move_to(left, area.y + (area.height - side) / 2);
        left += side + look.px(4);
        const std::string title = title_of(tool.command);
        if (icon_button(look, tool.icon, title, side,
                        tool.command == Command::Settings && view.panel == Panel::Settings)) {
            request = tool.command;
        }
        explain(look, view, title, tool.command);
    }
    return request;
}

}  // namespace

Request draw_top_bar(Look& look, const View& view, Rect area) {
    begin_strip("Top bar", area);
    fill_rect(canvas(), area, look.theme().surface);
    fill_rect(canvas(), {area.x, area.bottom() - 1, area.width, 1}, look.theme().line);
    Request request = draw_board_choice(look, view, area);
    const int choices_end = last_item_rect().right();
    const int tools_start =
        area.right() - look.px(6) - static_cast<int>(tools.size()) * (look.px(button_side) + look.px(4));
    const int reach = look.px(face_side / 2.0 + figure_width + 4);
    request |= draw_dashboard(look, view, std::max(area.width / 2, choices_end + reach), area);
    request |= draw_tools(look, view, tools_start, area);
    ImGui::End();
    return request;
}

}  // namespace mines::ui
