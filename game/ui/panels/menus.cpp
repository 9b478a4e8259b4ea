#include "ui/panels/menus.hpp"

#include "ui/panels/key_names.hpp"

namespace mines::ui {
namespace {

// With no action, a dividing line.
struct MenuRow {
    std::string text;
    std::string note;
    Request action;
    bool is_on = false;
    bool is_possible = true;
};

using MenuColumn = std::vector<MenuRow>;

std::vector<MenuColumn> level_menu(const View& view) {
    const BoardSpec& board = view.board_chosen;
    const Level* const current = level_of(board.grid, board.mines);
    MenuColumn rows;
    for (const Level& level : levels) {
        rows.push_back({text::title_of(level), text::size_text(level.grid, level.mines),
                        app::ChooseLevel{level.grid, level.mines}, &level == current});
    }
    rows.push_back({tr("Custom…"), current ? "" : text::size_text(board.grid, board.mines), Command::Settings,
                    !current, view.panel != Panel::Settings});
    rows.emplace_back();
    const std::array gists{tr("luck included"), tr("logic is enough"), tr("forced guesses are safe")};
    for (const Mode mode : {Mode::Classic, Mode::NoGuess, Mode::Fair})
        rows.push_back(
            {text::title_of(mode), gists[static_cast<int>(mode)], app::ChooseMode{mode}, mode == board.mode});
    rows.emplace_back();
    rows.push_back({tr("Today's board"), tr("the same for everyone"), Command::Daily});
    return {rows};
}

std::vector<MenuColumn> main_menu(const View& view) {
    const auto row = [&](Command command) {
        return MenuRow{title_of(command), first_key_name(view.keys, command), command, view.is_on(command),
                       view.can(command)};
    };
    using enum Command;
    return {{row(NewGame),
             row(SameBoard),
             row(Pause),
             row(Undo),
             row(Redo),
             row(Odds),
             row(FlagMode),
             row(Review),
             {},
             row(CopyCode),
             row(PasteCode)},
            {row(Help),
             row(Settings),
             row(Statistics),
             row(Practice),
             row(OpenFile),
             row(SaveFile),
             row(Fullscreen),
             row(Debug),
             {},
             row(ZoomToFit),
             row(Quit)}};
}

Request draw_menu_row(Look& look, const MenuRow& row) {
    if (!row.action) {
        ImGui::Dummy({1, look.pxf(7)});
        const Rect gap = last_item_rect();
        fill_rect(canvas(), {gap.x, gap.y + gap.height / 2, room_left(), 1}, look.theme().line);
        return std::nullopt;
    }
    ImGui::BeginDisabled(!row.is_possible);
    const bool chosen =
        list_row(look, row.text, row.note,
                 {.icon = row.is_on ? std::optional(Shape::Check) : std::nullopt, .is_indented = true});
    ImGui::EndDisabled();
    return chosen ? row.action : std::nullopt;
}

Request draw_menu(Look& look, const char* name, const std::vector<MenuColumn>& columns, Rect bar,
                  bool is_on_left) {
    int widest = 0;
    for (const MenuColumn& column : columns) {
        for (const MenuRow& row : column) widest = std::max(widest, list_row_width(look, row.text, row.note));
    }
    const int count = static_cast<int>(columns.size());
    const int margin = look.px(10);
    const int width = std::min(count * (widest + look.px(6)) + look.px(12), bar.width - 2 * margin);
    ImGui::SetNextWindowPos(engine::top_left(
        {is_on_left ? bar.x + margin : bar.right() - margin - width, bar.bottom() - look.px(4)}));
    ImGui::SetNextWindowSize({static_cast<float>(width), 0});
    if (!ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove)) return std::nullopt;
    Request request;
    if (ImGui::BeginTable("columns", count, ImGuiTableFlags_SizingStretchSame)) {
        for (const MenuColumn& column : columns) {
            ImGui::TableNextColumn();
            for (const MenuRow& row : column) request |= draw_menu_row(look, row);
        }
        ImGui::EndTable();
    }
    ImGui::EndPopup();
    return request;
}

}  // namespace

Request draw_menus(Look& look, const View& view, Rect bar, Menu to_open) {
    constexpr const char* level = "Level menu";
    constexpr const char* main = "Main menu";
    if (to_open != Menu::None) ImGui::OpenPopup(to_open == Menu::Level ? level : main);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {look.pxf(6), look.pxf(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {look.pxf(3), 0});
    Request request;
    if (ImGui::IsPopupOpen(level)) request = draw_menu(look, level, level_menu(view), bar, true);
    if (ImGui::IsPopupOpen(main)) request = draw_menu(look, main, main_menu(view), bar, false);
    ImGui::PopStyleVar(3);
    return request;
}

}  // namespace mines::ui
