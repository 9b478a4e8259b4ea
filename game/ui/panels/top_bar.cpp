#include "ui/panels/top_bar.hpp"

#include "text/boards.hpp"
#include "text/figures.hpp"
#include "ui/look/two_way_switch.hpp"
#include "ui/panels/tools.hpp"

namespace mines::ui {
namespace {

constexpr int face_side = 44;
constexpr std::array faces{Shape::Smile, Shape::Gasp, Shape::Dead, Shape::Shades, Shape::Asleep};

int figure_width(const Look& look) { return look.px(look.is_compact() ? 86 : 92); }

int level_button_width(const Look& look, std::string_view level) {
    return look.measure(Font::Strong, level).width + look.px(36);
}

// With the mode below the level, where there is no room for the mode's switch.
Request draw_level_button(Look& look, const View& view, std::string_view level, Rect box, bool with_mode) {
    const Theme& theme = look.theme();
    move_to(box.x, box.y);
    const bool pressed = blank_button(look, "Level", box.size(), Emphasis::Quiet);
    name_with_key(look, view, title_of(Command::LevelMenu), Command::LevelMenu);
    const BoardSpec& board = view.dashboard.spec;
    const BoardSpec& chosen = view.board_chosen;
    const bool awaits_level = chosen.grid != board.grid || chosen.mines != board.mines;
    const Point start{1.0 * box.x + look.px(8), box.centre().y};
    const int line = look.font_size(Font::Strong);
    look.write(canvas(), Font::Strong, start - Point{0, with_mode ? line : line / 2.0}, theme.text,
               shortened(look, Font::Strong, level, box.width - look.px(8)));
    Point chevron{1.0 * box.right() - look.px(15), start.y};
    if (with_mode) {
        const std::string mode = text::title_of(board.mode);
        look.write(canvas(), Font::Small, start + Point{0, 1.0 * look.px(2)},
                   board.mode == Mode::Classic ? theme.muted : theme.accent, mode);
        chevron = start + Point{1.0 * look.measure(Font::Small, mode).width + look.px(11), 1.0 * look.px(9)};
    }
    // A dot says that a change waits for the next game.
    if (awaits_level || (with_mode && chosen.mode != board.mode)) {
        look.draw_icon(canvas(), Shape::Disc, chevron, look.px(8), theme.accent);
    } else {
        look.draw_icon(canvas(), Shape::Chevron, chevron, look.px(16), theme.muted);
    }
    return pressed ? Request(Command::LevelMenu) : std::nullopt;
}

// No-guess is always one side of the switch, so that it is a click away.
std::array<Mode, 2> modes_offered(const View& view) {
    const Mode mode = view.dashboard.spec.mode;
    const Mode other = mode != Mode::NoGuess ? mode : view.board_chosen.mode;
    return {other == Mode::NoGuess ? Mode::Classic : other, Mode::NoGuess};
}

SwitchSide side_for(const View& view, Mode mode) {
    const bool is_on = mode == view.dashboard.spec.mode;
    const bool is_awaited = !is_on && mode == view.board_chosen.mode;
    return {.label = text::title_of(mode),
            .hint = is_awaited ? tr("This starts with the next game.") : text::promise_of(mode),
            .is_on = is_on,
            .is_awaited = is_awaited};
}

Request draw_board_choice(Look& look, const View& view, Rect area) {
    const std::string level = text::level_text(view.dashboard.spec.grid, view.dashboard.spec.mines);
    const std::array modes = modes_offered(view);
    const SwitchSides sides{side_for(view, modes[0]), side_for(view, modes[1])};
    const int level_width = level_button_width(look, level);
    const int mode_width = switch_width(look, sides);
    const bool has_switch = level_width + look.px(4) + mode_width <= area.width;
    const int height = look.px(has_switch && !look.suits_fingers() ? 32 : finger_size);
    const int top = area.y + (area.height - height) / 2;
    if (!has_switch) {
        const int width = std::min(std::max(level_width - look.px(16), look.px(96)), area.width);
        return draw_level_button(look, view, level, {area.x, top, width, height}, true);
    }
    const Request request = draw_level_button(look, view, level, {area.x, top, level_width, height}, false);
    const std::optional<int> side =
        two_way_switch(look, {area.x + level_width + look.px(4), top, mode_width, height}, sides);
    return side && modes[*side] != view.board_chosen.mode ? app::ChooseMode{modes[*side]} : request;
}

void draw_figure(Look& look, Rect slot, Shape icon, Colour icon_colour, const std::string& figure) {
    const int icon_side = look.px(22);
    const int room = slot.width - icon_side - look.px(8);
    const Font font = look.measure(Font::Figures, figure).width <= room ? Font::Figures : Font::Strong;
    const int width = look.measure(font, figure).width;
    const int left = slot.x + (room - width) / 2 + look.px(2);
    const Point place{left + icon_side / 2.0, slot.centre().y};
    look.draw_icon(canvas(), icon, place, icon_side, icon_colour);
    look.write_centred(canvas(), font, {left + icon_side + look.px(4) + width / 2.0, slot.centre().y},
                       look.theme().text, figure);
}

Request draw_dashboard(Look& look, const View& view, int centre, Rect area) {
    const Theme& theme = look.theme();
    const app::Dashboard& dashboard = view.dashboard;
    const bool flag_mode = view.is_on(Command::FlagMode);
    const int side = look.px(face_side);
    const engine::Size slot{figure_width(look), side};
    move_to(centre - side / 2 - slot.width, area.y + (area.height - side) / 2);

    const bool switches_mode =
        blank_button(look, "Flag mode", slot, flag_mode ? Emphasis::Plain : Emphasis::Quiet);
    name_with_key(look, view,
                  flag_mode ? tr("Flag mode is on: a click flags") : tr("Mines left. Click for flag mode"),
                  Command::FlagMode);
    draw_figure(look, last_item_rect(), flag_mode ? Shape::Flag : Shape::Mine,
                flag_mode ? theme.accent : theme.muted, std::to_string(dashboard.mines_left));

    ImGui::SameLine(0, 0);
    const bool restarts = blank_button(look, "Face", {side, side}, Emphasis::Quiet);
    name_with_key(look, view, title_of(Command::NewGame), Command::NewGame);
    const int face = look.px(ImGui::IsItemActive() ? 32 : 36);
    const Point middle = last_item_rect().centre();
    look.draw_icon(canvas(), Shape::Disc, middle, face, engine::rgb(0xc98f12));
    look.draw_icon(canvas(), Shape::Disc, middle, face - 2 * look.px(1), engine::rgb(0xffcf4a));
    look.draw_icon(canvas(), faces[static_cast<int>(dashboard.face)], middle, face, engine::rgb(0x33240a));

    ImGui::SameLine(0, 0);
    const bool pauses = blank_button(look, "Clock", slot, Emphasis::Quiet);
    name_with_key(look, view, title_of(Command::Pause), Command::Pause);
    if (!dashboard.clock && view.can(Command::Pause)) {
        // A hidden clock still pauses the game.
        look.draw_icon(canvas(), view.is_on(Command::Pause) ? Shape::Play : Shape::Pause,
                       last_item_rect().centre(), look.px(22), theme.muted);
    } else {
        draw_figure(look, last_item_rect(), dashboard.face == app::Face::Asleep ? Shape::Pause : Shape::Clock,
                    theme.muted,
                    dashboard.clock ? text::clock_text(*dashboard.clock) : std::string(text::no_figure));
    }

    if (switches_mode) return Command::FlagMode;
    if (restarts) return Command::NewGame;
    return pauses ? Request(Command::Pause) : std::nullopt;
}

}  // namespace

Request draw_top_bar(Look& look, const View& view, Rect area, bool with_tools) {
    begin_strip("Top bar", area);
    fill_bar(look, area, true);
    const int margin = look.px(look.is_compact() ? 4 : 10);
    const int reach = look.px(face_side) / 2 + figure_width(look);
    const int centre = with_tools ? area.width / 2 : area.right() - margin - reach;
    Request request = draw_board_choice(
        look, view, Rect::between(area.x + margin, area.y, centre - reach - look.px(4), area.bottom()));
    request |= draw_dashboard(look, view, centre, area);
    if (with_tools) {
        const int width = tools_width(look);
        request |= draw_tools(look, view, {area.right() - look.px(6) - width, area.y, width, area.height});
    }
    ImGui::End();
    return request;
}

}  // namespace mines::ui
