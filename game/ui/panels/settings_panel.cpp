#include "ui/panels/settings_panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ui/panels/setting_controls.hpp"
#include "ui/panels/speed_settings.hpp"

namespace mines::ui {
namespace {

constexpr double playable_percent = 30;
constexpr double playable_length = 0.82;

double slider_to_density(double share) {
    if (share <= playable_length) return share / playable_length * playable_percent;
    return std::lerp(playable_percent, 100.0, (share - playable_length) / (1 - playable_length));
}

void draw_level(Look& look, BoardSpec& board) {
    std::vector<std::string> names(levels.size());
    std::ranges::transform(levels, names.begin(), [](const Level& level) { return text::title_of(level); });
    const Level* const current = level_of(board.grid, board.mines);
    int chosen = static_cast<int>(current ? current - levels.data() : std::ssize(levels));
    if (!current) names.push_back(tr("Custom"));
    if (!labelled_dropdown(look, Message("Level"), names, chosen)) return;
    board.grid = levels[chosen].grid;
    board.mines = levels[chosen].mines;
}

bool side_control(Look& look, const Message& label, int& side) {
    const int before = side;
    label_for_control(look, tr(label), room_left() - look.px(52));
    const double range = std::log(1.0 * max_side / min_side);
    auto share = static_cast<float>(std::log(1.0 * side / min_side) / range);
    if (slider(look, label.english() + " slider", share, room_left() - look.px(setting_width + 4))) {
        side = static_cast<int>(std::lround(min_side * std::exp(share * range)));
    }
    ImGui::SameLine(0, look.pxf(4));
    number_field(look, label.pattern(), side, min_side, max_side);
    return side != before;
}

// Names go above and below in turn, leaning away from their neighbours, as the levels lie close together.
void mark_levels(Look& look, Rect slider_area) {
    struct Placing {
        int side;     // -1 above, 1 below.
        double lean;  // The share of the name that lies left of its tick.
    };
    constexpr std::array<Placing, 5> placings{{{1, 1.0}, {-1, 0.7}, {1, 0.45}, {-1, 0.5}, {1, -0.1}}};
    for (std::size_t index = 0; index < placings.size(); ++index) {
        const auto [side, lean] = placings[index];
        const int x = slider_x(look, slider_area,
                               density_to_slider(density_percent(levels[index].grid, levels[index].mines)));
        const int middle = static_cast<int>(slider_area.centre().y);
        fill_rect(canvas(), {x, middle + (side < 0 ? -look.px(14) : look.px(9)), look.px(1), look.px(5)},
                  look.theme().muted);
        const std::string name = text::title_of(levels[index]);
        const double width = look.measure(Font::Small, name).width;
        look.write_centred(canvas(), Font::Small,
                           {x + (0.5 - lean) * width, 1.0 * middle + side * look.px(22)}, look.theme().muted,
                           name);
    }
}

void draw_mode(Look& look, BoardSpec& board) {
    heading(look, tr("Mode"));
    choose_mode(look, board.mode);
    footnote(look, text::promise_of(board.mode));
    if (board.mode == Mode::NoGuess) {
        const std::array<std::string, 4> grades{tr("Any"), text::title_of(Grade::Easy),
                                                text::title_of(Grade::Medium), text::title_of(Grade::Hard)};
        int chosen = board.grade ? static_cast<int>(*board.grade) + 1 : 0;
        if (labelled_dropdown(look, Message("Grade"), grades, chosen)) {
            board.grade = chosen == 0 ? std::nullopt : std::optional(static_cast<Grade>(chosen - 1));
        }
        footnote(look,
                 tr("Easy needs single numbers; medium, pairs; hard, longer chains or the mine count."));
        return;
    }
    const std::array<std::string, 2> first_clicks{text::title_of(FirstClick::Safe),
                                                  text::title_of(FirstClick::Opening)};
    int chosen = static_cast<int>(board.first_click);
    if (labelled_dropdown(look, Message("First click"), first_clicks, chosen))
        board.first_click = static_cast<FirstClick>(chosen);
}

// Each language is named in itself, for a player who cannot read the one in use.
void draw_language(Look& look, std::string& tag) {
    const auto& tags = text::language_tags;
    // TRANSLATORS: The choice of whatever language the system uses.
    const std::array<std::string, text::language_tags.size() + 1> names{tr("System"), "English", "简体中文"};
    int chosen = static_cast<int>((std::ranges::find(tags, tag) - tags.begin() + 1) % std::ssize(names));
    if (labelled_dropdown(look, Message("Language"), names, chosen))
        tag = chosen == 0 ? "" : tags[chosen - 1];
}

void draw_display(Look& look, app::Settings& settings) {
    heading(look, tr("Display and sound"));
    segmented(look, {tr("Windowed"), title_of(Command::Fullscreen)}, settings.fullscreen);
    draw_language(look, settings.language);

    std::vector<std::string> names;
    for (const Theme& theme : themes()) names.push_back(tr(theme.title));
    int chosen = static_cast<int>(&look.theme() - themes().data());
    if (labelled_dropdown(look, Message("Theme"), names, chosen)) settings.theme = themes()[chosen].name;

    constexpr std::array scales{app::least_scale_percent, 125, 150, 175, 200, 250, app::most_scale_percent};
    names.clear();
    for (const int percent : scales) names.push_back(fmt::format("{}%", percent));
    chosen = static_cast<int>(std::ranges::lower_bound(scales, settings.scale_percent) - scales.begin());
    if (labelled_dropdown(look, Message("UI scale"), names, chosen)) settings.scale_percent = scales[chosen];
    if (look.scale() * 100 < static_cast<float>(settings.scale_percent) - 1)
        footnote(look, tr("The window is too small for that scale, so a smaller one is in use."));

    label_for_control(look, settings.volume_percent == 0 ? tr("Volume: off") : tr("Volume"),
                      look.px(setting_width));
    float volume = static_cast<float>(settings.volume_percent) / 100;
    if (slider(look, "Volume", volume, room_left()))
        settings.volume_percent = static_cast<int>(std::lround(volume * 100));
    switch_for(look, tr("Reduced motion"), settings.reduced_motion);
}

Request draw_habits(Look& look, app::Settings& settings) {
    heading(look, tr("Controls"));
    switch_for(look, tr("Clicking a number chords"), settings.click_chords);
    switch_for(look, tr("Question marks"), settings.question_marks);
    switch_for(look, tr("Tint numbers with too many flags"), settings.tint_overflagged);
    if (!look.is_touch())
        switch_for(look, tr("Open and flag keys act at the mouse"), settings.keys_at_pointer);
    Request request;
    if (button(look, tr("Change keys…"))) request = Command::Keys;
    same_line_if_room(look, title_of(Command::Debug));
    if (button(look, title_of(Command::Debug))) request = Command::Debug;
    return request;
}

// Two lines whatever it says, so that the controls below stay put.
void draw_share(Look& look, const app::SettingsView& share) {
    const float top = ImGui::GetCursorPosY();
    paragraph(look, share.no_guess_share, Font::Small,
              share.share_is_stale ? look.theme().muted : look.theme().text);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + look.pxf(38)));
}

}  // namespace

double density_to_slider(double percent) {
    if (percent <= playable_percent) return percent / playable_percent * playable_length;
    return std::lerp(playable_length, 1.0, (percent - playable_percent) / (100 - playable_percent));
}

Request SettingsPanel::draw(Look& look, const View& view) {
    app::Settings settings = view.settings;
    BoardSpec& board = settings.board;
    draw_level(look, board);
    if (mines_for_density(board.grid, density_) != board.mines)
        density_ = density_percent(board.grid, board.mines);
    // On a phone the slider comes first, as the sheet shows only a few rows.
    if (!look.is_compact()) draw_size(look, board);
    const bool is_held = draw_density(look, board);
    draw_share(look, view.settings_panel);
    if (look.is_compact()) draw_size(look, board);
    draw_mode(look, board);
    draw_display(look, settings);
    const Request request = draw_habits(look, settings);
    draw_speed_settings(look, settings);
    if (std::exchange(was_held_, is_held) != is_held || (is_held && settings != view.settings))
        return app::HoldDensity{is_held, board.mines};
    return settings == view.settings ? request : app::ChangeSettings{settings};
}

void SettingsPanel::draw_size(Look& look, BoardSpec& board) const {
    const bool widened = side_control(look, Message("Width"), board.grid.width);
    const bool heightened = side_control(look, Message("Height"), board.grid.height);
    if (widened || heightened) board.mines = mines_for_density(board.grid, density_);
}

bool SettingsPanel::draw_density(Look& look, BoardSpec& board) {
    label_for_control(look, tr("Mines"), look.px(setting_width));
    number_field(look, "Mines", board.mines, 1, board.grid.cells() - 1);
    paragraph(look, tr("Density  {0}",
                       fmt::format("{:.1f}%", std::min(density_percent(board.grid, board.mines), 99.9))));
    ImGui::Dummy({1, look.pxf(2)});
    auto share = static_cast<float>(density_to_slider(density_));
    if (slider(look, "Density", share, room_left())) {
        density_ = slider_to_density(share);
        board.mines = mines_for_density(board.grid, density_);
    }
    const bool is_held = ImGui::IsItemActive();
    mark_levels(look, last_item_rect());
    ImGui::Dummy({1, look.pxf(8)});
    return is_held;
}

}  // namespace mines::ui
