#include "ui/panels/speed_settings.hpp"

#include "text/figures.hpp"
#include "ui/panels/setting_controls.hpp"

namespace mines::ui {
namespace {

void draw_player_name(Look& look, std::string& name) {
    std::array<char, 96> typed{};
    SDL_utf8strlcpy(typed.data(), name.c_str(), typed.size());
    label_for_control(look, tr("Name in replays"), look.px(setting_width));
    ImGui::SetNextItemWidth(static_cast<float>(room_left()));
    if (ImGui::InputText("##player", typed.data(), typed.size())) name = typed.data();
    look.note_control("Player");
    look.gui().need_glyphs(name);
}

void draw_cell_size(Look& look, int& size) {
    constexpr int usual_size = 24;
    if (toggle(look, tr("Fixed cell size"), size > 0)) size = size > 0 ? 0 : usual_size;
    if (size == 0) return;
    label_for_control(look, tr("Pixels a cell"), look.px(setting_width));
    number_field(look, "Cell size", size, app::least_cell_size, app::most_cell_size);
}

void draw_early_restart(Look& look, int& percent) {
    constexpr std::array limits{0, 10, 25, 50};
    std::vector<std::string> names{tr("Never")};
    for (const int limit : std::span(limits).subspan(1))
        names.push_back(tr("Below {0}", text::percent_text(limit / 100.0)));
    int chosen =
        static_cast<int>(std::lower_bound(limits.begin(), limits.end() - 1, percent) - limits.begin());
    if (labelled_dropdown(look, Message("Restart on an early loss"), names, chosen)) percent = limits[chosen];
}

void draw_bbbv_limits(Look& look, app::BbbvLimits& limits, const BoardSpec& board) {
    const int most = board.grid.cells() - board.mines;
    if (toggle(look, tr("3BV limits on this level"), limits.suit(board)))
        limits = limits.suit(board) ? app::BbbvLimits{} : app::BbbvLimits{board.grid, board.mines, 1, most};
    if (!limits.suit(board)) return;
    label_for_control(look, tr("At least"), look.px(setting_width));
    number_field(look, "Least 3BV", limits.least, 1, limits.most);
    label_for_control(look, tr("At most"), look.px(setting_width));
    number_field(look, "Most 3BV", limits.most, limits.least, most);
    footnote(look, tr("A board picked for its 3BV sets no best time."));
}

}  // namespace

void draw_speed_settings(Look& look, app::Settings& settings) {
    heading(look, tr("For speed players"));
    draw_player_name(look, settings.player_name);
    draw_cell_size(look, settings.cell_size);
    switch_for(look, tr("Live counters"), settings.shows_counters);
    switch_for(look, tr("Hide the clock until the end"), settings.hides_clock);
    draw_early_restart(look, settings.restart_below_percent);
    draw_bbbv_limits(look, settings.bbbv_limits, settings.board);
}

}  // namespace mines::ui
