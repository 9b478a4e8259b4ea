#include "ui/panels/menus.hpp"

#include "ui/panels/key_names.hpp"
#include "ui/panels/tools.hpp"
#include "ui/panels/top_bar.hpp"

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

using MenuRows = std::vector<MenuRow>;

// Groups of rows, which share columns as far as the screen's height allows.
struct MenuPlan {
    std::vector<MenuRows> groups;
    int usual_columns;
    bool is_on_left;
};

constexpr int menu_padding = 6;
constexpr int divider_height = 7;

MenuPlan level_menu(const Look& look, const View& view) {
    const BoardSpec& board = view.board_chosen;
    const Level* const current = level_of(board.grid, board.mines);
    MenuRows sizes;
    for (const Level& level : levels) {
        sizes.push_back({text::title_of(level), text::size_text(level.grid, level.mines),
                         app::ChooseLevel{level.grid, level.mines}, &level == current});
    }
    // The rankings' Beginner follows the usual one.
    std::rotate(sizes.begin() + 2, sizes.end() - 1, sizes.end());
    sizes.push_back({tr("Custom…"), current ? "" : text::size_text(board.grid, board.mines),
                     Command::Settings, !current, view.panel != Panel::Settings});
    MenuRows modes;
    const std::array gists{tr("luck included"), tr("logic is enough"), tr("forced guesses are safe")};
    for (const Mode mode : {Mode::Classic, Mode::NoGuess, Mode::Fair})
        modes.push_back(
            {text::title_of(mode), gists[static_cast<int>(mode)], app::ChooseMode{mode}, mode == board.mode});
    modes.emplace_back();
    modes.push_back({tr("Today's board"), tr("the same for everyone"), Command::Daily});
    // On a phone held sideways, the sizes alone fill their column.
    if (look.screen().height < look.px(400)) {
        modes.push_back(sizes.back());
        sizes.pop_back();
    }
    return {{sizes, modes}, 1, true};
}

MenuPlan main_menu(const Look& look, const View& view) {
    using enum Command;
    const auto rows_for = [&](std::initializer_list<Command> commands) {
        MenuRows rows;
        for (const Command command : commands) {
            // A browser cannot quit, and fingers have a switch for flagging.
            if ((command == Quit && !view.can(Quit)) || (command == FlagMode && look.suits_fingers()))
                continue;
            rows.push_back({title_of(command), look.suits_fingers() ? "" : first_key_name(view.keys, command),
                            command, view.is_on(command), view.can(command)});
        }
        return rows;
    };
    MenuRows places = rows_for({Calendar, Practice, Statistics, EditPosition, Settings, Help});
    MenuRows files = rows_for({OpenFile, SaveFile, CopyCode, PasteCode, Quit});
    files.insert(files.begin() + 2, {tr("Import replays"), "", app::ChooseFileFor{app::FileTask::Import}});
    return {{rows_for({NewGame, SameBoard, Pause, Undo, Redo, Review}),
             rows_for({Odds, FlagMode, ZoomToFit, Fullscreen, Debug}), places, files},
            2,
            false};
}

struct MenuLayout {
    std::vector<MenuRows> columns;
    std::vector<int> widths;
    engine::Size size;
};

MenuLayout lay_out_menu(const Look& look, const MenuPlan& plan, std::size_t column_count) {
    MenuLayout layout{std::vector<MenuRows>(column_count)};
    for (std::size_t index = 0; index < plan.groups.size(); ++index) {
        MenuRows& column = layout.columns[index * column_count / plan.groups.size()];
        if (!column.empty()) column.emplace_back();
        column.insert(column.end(), plan.groups[index].begin(), plan.groups[index].end());
    }
    for (const MenuRows& column : layout.columns) {
        int width = 0;
        int height = 0;
        for (const MenuRow& row : column) {
            width = std::max(width, list_row_width(look, row.text, row.note));
            height += row.action ? control_height() : look.px(divider_height);
        }
        layout.widths.push_back(width + look.px(menu_padding));
        layout.size = {layout.size.width + layout.widths.back(), std::max(layout.size.height, height)};
    }
    layout.size = {layout.size.width + look.px(menu_padding), layout.size.height + 2 * look.px(menu_padding)};
    return layout;
}

MenuLayout fit_menu(const Look& look, const MenuPlan& plan, engine::Size room) {
    MenuLayout layout = lay_out_menu(look, plan, plan.usual_columns);
    if (layout.size.width > room.width) return lay_out_menu(look, plan, 1);
    if (layout.size.height <= room.height) return layout;
    MenuLayout wide = lay_out_menu(look, plan, plan.groups.size());
    return wide.size.width <= room.width ? wide : layout;
}

Request draw_menu_row(Look& look, const MenuRow& row) {
    if (!row.action) {
        ImGui::Dummy({1, look.pxf(divider_height)});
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

Request draw_menu(Look& look, const char* name, const MenuPlan& plan, int edge, bool hangs) {
    const int margin = look.px(look.is_compact() ? 4 : 10);
    // It never covers its own button, or a second tap there would choose a row.
    const Rect room = Rect::between(margin, hangs ? edge : margin, look.screen().width - margin,
                                    hangs ? look.screen().height - margin : edge);
    const MenuLayout layout = fit_menu(look, plan, room.size());
    const int height = std::min(layout.size.height, room.height);
    const int scrollbar = height < layout.size.height ? static_cast<int>(ImGui::GetStyle().ScrollbarSize) : 0;
    const bool is_narrow = room.width < look.px(440);
    const int width = is_narrow ? room.width : std::min(layout.size.width + scrollbar, room.width);
    const int top = hangs ? edge : edge - height;
    ImGui::SetNextWindowPos(engine::top_left({plan.is_on_left ? room.x : room.right() - width, top}));
    ImGui::SetNextWindowSize(engine::bottom_right({0, 0, width, height}));
    if (!ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove)) return std::nullopt;
    Request request;
    if (ImGui::BeginTable("columns", static_cast<int>(layout.columns.size()),
                          ImGuiTableFlags_SizingStretchProp)) {
        for (const int share : layout.widths)
            ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, static_cast<float>(share));
        for (const MenuRows& column : layout.columns) {
            ImGui::TableNextColumn();
            for (const MenuRow& row : column) request |= draw_menu_row(look, row);
        }
        ImGui::EndTable();
    }
    ImGui::EndPopup();
    return request;
}

}  // namespace

Request draw_menus(Look& look, const View& view, Menu to_open, bool tools_are_below) {
    constexpr const char* level = "Level menu";
    constexpr const char* main = "Main menu";
    if (to_open != Menu::None) ImGui::OpenPopup(to_open == Menu::Level ? level : main);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {look.pxf(menu_padding), look.pxf(menu_padding)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {look.pxf(menu_padding / 2.0), 0});
    const int top = top_bar_height(look) - look.px(look.is_compact() ? 0 : 4);
    const int bottom = look.screen().height - look.px(thumb_bar_height);
    Request request;
    if (ImGui::IsPopupOpen(level)) request = draw_menu(look, level, level_menu(look, view), top, true);
    if (ImGui::IsPopupOpen(main))
        request =
            draw_menu(look, main, main_menu(look, view), tools_are_below ? bottom : top, !tools_are_below);
    ImGui::PopStyleVar(3);
    return request;
}

}  // namespace mines::ui
