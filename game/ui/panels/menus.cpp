#include "ui/panels/menus.hpp"

#include "ui/look/widgets.hpp"
#include "ui/look/wording.hpp"

namespace mines::ui {
namespace {

std::optional<Shape> tick_if(bool is_on) { return is_on ? std::optional(Shape::Check) : std::nullopt; }

bool menu_row(Look& look, std::string_view text, std::string_view note, bool is_on = false) {
    return list_row(look, text, note, {.icon = tick_if(is_on), .is_indented = true});
}

void divide(const Look& look) {
    ImGui::Dummy({1, look.pxf(7)});
    const Rect gap = last_item_rect();
    fill_rect(canvas(), {gap.x, gap.y + gap.height / 2, room_left(), 1}, look.theme().line);
}

void draw_level_menu(Look& look, Workspace& work) {
    const BoardSpec board = work.board_chosen();
    const Level* const current = level_of(board.grid, board.mines);
    for (const Level& level : levels) {
        if (menu_row(look, capitalised(level.name), size_text(level.grid, level.mines), &level == current)) {
            work.choose_board(level.grid, level.mines,
                              work.stage.is_visiting() ? work.settings.board.mode : board.mode);
        }
    }
    if (menu_row(look, "Custom…", current ? "" : size_text(board.grid, board.mines), !current))
        work.panel = Panel::Settings;
    divide(look);
    constexpr std::array<std::string_view, 3> gists{"luck included", "logic is enough",
                                                    "forced guesses are safe"};
    for (const Mode mode : {Mode::Classic, Mode::NoGuess, Mode::Fair}) {
        if (menu_row(look, capitalised(name_of(mode)), gists[static_cast<int>(mode)], mode == board.mode)) {
            work.choose_mode(mode);
        }
    }
    divide(look);
    if (menu_row(look, "Today's board", "the same for everyone")) work.perform(Command::Daily);
}

void draw_main_menu(Look& look, Workspace& work) {
    const auto item = [&](Command command, bool is_possible = true, bool is_on = false) {
        ImGui::BeginDisabled(!is_possible);
        const bool chosen =
            menu_row(look, key_entry(command).title, work.settings.keymap.key_name(command), is_on);
        ImGui::EndDisabled();
        if (chosen) work.perform(command);
    };
    const auto is_playing = [&] { return !work.stage.is_visiting(); };
    const auto session = [&]() -> const Session& { return work.stage.session(); };
    if (!ImGui::BeginTable("columns", 2, ImGuiTableFlags_SizingStretchSame)) return;
    ImGui::TableNextColumn();
    item(Command::NewGame);
    item(Command::SameBoard, !is_playing() || !session().game().layout().empty());
    item(Command::Pause, is_playing() && session().game().status() == Status::Playing, session().is_paused());
    item(Command::Undo, is_playing() && (session().attempt().can_undo() || work.stage.can_bring_back()));
    item(Command::Redo, is_playing() && session().can_redo());
    item(Command::Odds, true, work.odds.is_on());
    item(Command::FlagMode, true, work.flag_mode);
    item(Command::Review, work.stage.visit<ReplayViewer>() != nullptr || session().game().is_over());
    divide(look);
    item(Command::CopyCode);
    item(Command::PasteCode);
    ImGui::TableNextColumn();
    item(Command::Help);
    item(Command::Settings);
    item(Command::Statistics);
    item(Command::Practice);
    item(Command::OpenFile);
    item(Command::SaveFile);
    item(Command::Fullscreen, true, work.settings.fullscreen);
    item(Command::Debug, true, work.debug.is_open);
    divide(look);
    item(Command::ZoomToFit);
    item(Command::Quit);
    ImGui::EndTable();
}

}  // namespace

void draw_menus(Look& look, Workspace& work, Rect bar) {
    const Menu wanted = std::exchange(work.menu_to_open, Menu::None);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {look.pxf(6), look.pxf(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {look.pxf(3), 0});
    const auto menu = [&](Menu which, const char* name, int x, int width, void (*draw)(Look&, Workspace&)) {
        if (wanted == which) ImGui::OpenPopup(name);
        ImGui::SetNextWindowPos(engine::top_left({x, bar.bottom() - look.px(4)}));
        ImGui::SetNextWindowSize({static_cast<float>(width), 0});
        if (!ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove)) return;
        draw(look, work);
        ImGui::EndPopup();
    };
    menu(Menu::Level, "Level menu", bar.x + look.px(10), look.px(290), draw_level_menu);
    menu(Menu::Main, "Main menu", bar.right() - look.px(470), look.px(460), draw_main_menu);
    ImGui::PopStyleVar(3);
}

}  // namespace mines::ui
