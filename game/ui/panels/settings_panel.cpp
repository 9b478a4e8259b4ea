#include "ui/panels/settings_panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ui/look/widgets.hpp"
#include "ui/look/wording.hpp"

namespace mines::ui {
namespace {

constexpr double playable_percent = 30;
constexpr double playable_length = 0.82;
constexpr int field_width = 150;

double slider_to_density(double share) {
    if (share <= playable_length) return share / playable_length * playable_percent;
    return std::lerp(playable_percent, 100.0, (share - playable_length) / (1 - playable_length));
}

template <class Names>
bool labelled_dropdown(Look& look, std::string_view label, const Names& names, int& chosen) {
    label_for_control(look, label, look.px(field_width));
    return dropdown(look, label, names, chosen, room_left());
}

void draw_level(Look& look, BoardSpec& board) {
    std::vector<std::string> names(levels.size());
    std::ranges::transform(levels, names.begin(), [](const Level& level) { return capitalised(level.name); });
    const Level* const current = level_of(board.grid, board.mines);
    int chosen = static_cast<int>(current ? current - levels.data() : std::ssize(levels));
    if (!current) names.emplace_back("Custom");
    if (!labelled_dropdown(look, "Level", names, chosen)) return;
    board.grid = levels[chosen].grid;
    board.mines = levels[chosen].mines;
}

bool side_control(Look& look, std::string_view label, int& side) {
    const int before = side;
    label_for_control(look, label, room_left() - look.px(52));
    const double range = std::log(1.0 * max_side / min_side);
    auto share = static_cast<float>(std::log(1.0 * side / min_side) / range);
    if (slider(look, std::string(label) + " slider", share, room_left() - look.px(field_width + 4))) {
        side = static_cast<int>(std::lround(min_side * std::exp(share * range)));
    }
    ImGui::SameLine(0, look.pxf(4));
    number_field(look, label, side, min_side, max_side);
    return side != before;
}

// Names go above and below in turn, leaning away from their neighbours, as the levels lie close together.
void mark_levels(Look& look, Rect slider_area) {
    struct Placing {
        int side;     // -1 above, 1 below.
        double lean;  // The share of the name that lies left of its tick.
    };
    constexpr std::array<Placing, levels.size()> placings{
        {{1, 1.0}, {-1, 0.7}, {1, 0.45}, {-1, 0.5}, {1, -0.1}}};
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const auto [side, lean] = placings[index];
        const int x = slider_x(look, slider_area,
                               density_to_slider(density_percent(levels[index].grid, levels[index].mines)));
        const int middle = static_cast<int>(slider_area.centre().y);
        fill_rect(canvas(), {x, middle + (side < 0 ? -look.px(14) : look.px(9)), look.px(1), look.px(5)},
                  look.theme().muted);
        const std::string name = capitalised(levels[index].name);
        const double width = look.measure(Font::Small, name).width;
        look.write_centred(canvas(), Font::Small,
                           {x + (0.5 - lean) * width, 1.0 * middle + side * look.px(22)}, look.theme().muted,
                           name);
    }
}

void draw_mode(Look& look, BoardSpec& board) {
    heading(look, "Mode");
    segmented(look, mode_names, board.mode);
    footnote(look, promise_of(board.mode));
    if (board.mode == Mode::NoGuess) {
        const std::array<std::string, 4> grades{"Any", "Easy", "Medium", "Hard"};
        int chosen = board.grade ? static_cast<int>(*board.grade) + 1 : 0;
        if (labelled_dropdown(look, "Grade", grades, chosen)) {
            board.grade = chosen == 0 ? std::nullopt : std::optional(static_cast<Grade>(chosen - 1));
        }
        footnote(look, "Easy needs single numbers; medium, pairs; hard, longer chains or the mine count.");
        return;
    }
    const std::array<std::string, 2> first_clicks{"Safe", "An opening"};
    int chosen = static_cast<int>(board.first_click);
    if (labelled_dropdown(look, "First click", first_clicks, chosen))
        board.first_click = static_cast<FirstClick>(chosen);
}

void draw_display(Look& look, Settings& settings) {
    heading(look, "Display and sound");
    int window = settings.fullscreen;
    if (segmented(look, std::array<std::string_view, 2>{"windowed", "fullscreen"}, window))
        settings.fullscreen = window != 0;

    std::vector<std::string> names;
    for (const Theme& theme : themes()) names.push_back(capitalised(theme.name));
    int chosen = static_cast<int>(&look.theme() - themes().data());
    if (labelled_dropdown(look, "Theme", names, chosen)) settings.theme = themes()[chosen].name;

    constexpr std::array scales{least_scale_percent, 125, 150, 175, 200, 250, most_scale_percent};
    names.clear();
    for (const int percent : scales) names.push_back(fmt::format("{}%", percent));
    chosen = static_cast<int>(std::ranges::lower_bound(scales, settings.scale_percent) - scales.begin());
    if (labelled_dropdown(look, "UI scale", names, chosen)) settings.scale_percent = scales[chosen];
    if (look.scale() * 100 < static_cast<float>(settings.scale_percent) - 1)
        footnote(look, "The window is too small for that scale, so a smaller one is in use.");

    label_for_control(look, settings.volume_percent == 0 ? "Volume: off" : "Volume", look.px(field_width));
    float volume = static_cast<float>(settings.volume_percent) / 100;
    if (slider(look, "Volume", volume, room_left()))
        settings.volume_percent = static_cast<int>(std::lround(volume * 100));
    toggle(look, "Reduced motion", settings.reduced_motion);
}

void draw_habits(Look& look, Workspace& work) {
    heading(look, "Controls");
    toggle(look, "Clicking a number chords", work.settings.click_chords);
    toggle(look, "Question marks", work.settings.question_marks);
    toggle(look, "Tint numbers with too many flags", work.settings.tint_overflagged);
    toggle(look, "Open and flag keys act at the mouse", work.settings.keys_at_pointer);
    if (button(look, "Change keys…")) work.perform(Command::Keys);
    ImGui::SameLine();
    if (button(look, "Debug overlay")) work.perform(Command::Debug);
}

}  // namespace

double density_to_slider(double percent) {
    if (percent <= playable_percent) return percent / playable_percent * playable_length;
    return std::lerp(playable_length, 1.0, (percent - playable_percent) / (100 - playable_percent));
}

void SettingsPanel::draw(Look& look, Workspace& work) {
    BoardSpec& board = work.settings.board;
    draw_level(look, board);
    if (mines_for_density(board.grid, density_) != board.mines)
        density_ = density_percent(board.grid, board.mines);
    draw_size(look, board);
    draw_density(look, board);
    draw_share(look, board);
    draw_mode(look, board);
    draw_display(look, work.settings);
    draw_habits(look, work);
}

void SettingsPanel::draw_size(Look& look, BoardSpec& board) const {
    const bool widened = side_control(look, "Width", board.grid.width);
    const bool heightened = side_control(look, "Height", board.grid.height);
    if (widened || heightened) board.mines = mines_for_density(board.grid, density_);
}

void SettingsPanel::draw_density(Look& look, BoardSpec& board) {
    label_for_control(look, "Mines", look.px(field_width));
    number_field(look, "Mines", board.mines, 1, board.grid.cells() - 1);
    paragraph(look,
              fmt::format("Density  {:.1f}%", std::min(density_percent(board.grid, board.mines), 99.9)));
    ImGui::Dummy({1, look.pxf(2)});
    auto share = static_cast<float>(density_to_slider(density_));
    if (slider(look, "Density", share, room_left())) {
        density_ = slider_to_density(share);
        board.mines = mines_for_density(board.grid, density_);
    }
    mark_levels(look, last_item_rect());
    ImGui::Dummy({1, look.pxf(8)});
}

// Each sample runs to its end, so that figures keep coming while the slider moves.
void SettingsPanel::draw_share(Look& look, const BoardSpec& board) {
    if (const auto sample = sampler_.take()) {
        share_ = *sample ? fmt::format("After an opening, {} of such random boards need no guess.",
                                       (*sample)->text())
                         : "Too large to estimate how many need no guess.";
    }
    const bool is_stale = board.grid != sampled_.grid || board.mines != sampled_.mines;
    if (is_stale && !sampler_.is_running()) {
        sampled_ = board;
        sampler_.start([board](const Effort& effort) { return no_guess_share(board, effort); });
    }
    // Two lines whatever it says, so that the controls below stay put.
    const bool is_short = look.measure(Font::Small, share_).width <= room_left();
    paragraph(look, is_short ? share_ + " \n " : share_, Font::Small,
              sampler_.is_slow() ? look.theme().muted : look.theme().text);
}

}  // namespace mines::ui
