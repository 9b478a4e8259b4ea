#include "app/settings.hpp"

#include "app/setting_text.hpp"
#include "records/database/database.hpp"

namespace mines::app {
namespace {

// The board's fields as plain numbers, until they have been checked.
struct BoardNumbers {
    explicit BoardNumbers(const BoardSpec& spec)
        : grid(spec.grid),
          mines(spec.mines),
          mode(static_cast<int>(spec.mode)),
          first_click(static_cast<int>(spec.first_click)),
          grade(spec.grade ? static_cast<int>(*spec.grade) : -1) {}

    BoardSpec checked() const {
        BoardSpec spec;
        if (!why_unplayable(grid.width, grid.height, mines)) spec = {.grid = grid, .mines = mines};
        if (mode >= 0 && mode < std::ssize(mode_names)) spec.mode = static_cast<Mode>(mode);
        if (first_click == static_cast<int>(FirstClick::Opening)) spec.first_click = FirstClick::Opening;
        if (grade >= 0 && grade < std::ssize(grade_names)) spec.grade = static_cast<Grade>(grade);
        return spec;
    }

    Grid grid;
    int mines;
    int mode;
    int first_click;
    int grade;
};

// Each stored key and its values. Keys are in players' databases: never rename one or change its meaning.
template <class Visit>
void for_each_setting(Settings& settings, Visit visit) {
    BoardNumbers board(settings.board);
    visit("board", board.grid.width, board.grid.height, board.mines);
    visit("mode", board.mode);
    visit("first_click", board.first_click);
    visit("grade", board.grade);
    settings.board = board.checked();
    visit("language", settings.language);
    visit("theme", settings.theme);
    visit("fullscreen", settings.fullscreen);
    visit("maximised", settings.maximised);
    visit("window", settings.window.width, settings.window.height);
    visit("scale_percent", settings.scale_percent);
    visit("reduced_motion", settings.reduced_motion);
    visit("volume_percent", settings.volume_percent);
    visit("click_chords", settings.click_chords);
    visit("question_marks", settings.question_marks);
    visit("tint_overflagged", settings.tint_overflagged);
    visit("keys_at_pointer", settings.keys_at_pointer);
    visit("cell_size", settings.cell_size);
    visit("player_name", settings.player_name);
    visit("restart_below_percent", settings.restart_below_percent);
    BbbvLimits& limits = settings.bbbv_limits;
    visit("bbbv_limits", limits.grid.width, limits.grid.height, limits.mines, limits.least, limits.most);
    visit("hides_clock", settings.hides_clock);
    visit("shows_counters", settings.shows_counters);
    visit("is_newcomer", settings.is_newcomer);
    visit("is_guided", settings.is_guided);
    visit("puzzles_done_on", settings.puzzles_done_on);
    visit("lessons_done", settings.lessons_done);
    auto& [latest, earlier, earliest] = settings.recent_folders;
    visit("recent_folders", latest, earlier, earliest);
    for (int index = 0; index < bindable_commands; ++index) {
        const auto command = static_cast<Command>(index);
        auto& [first, second] = settings.keymap.keys(command);
        visit("key." + std::string(id_of(command)), first.code, first.modifiers, first.by_position,
              second.code, second.modifiers, second.by_position);
    }
}

std::vector<std::pair<std::string, std::string>> texts_of(Settings& settings) {
    std::vector<std::pair<std::string, std::string>> texts;

    for_each_setting(settings, [&](const std::string& key, const auto& first, const auto&... rest) {
        texts.emplace_back(key, (stored_form(first) + ... + (' ' + stored_form(rest))));
    });
    return texts;
}

}  // namespace

void limit_sides(BoardSpec& board, int longest_side) {
    const Grid grid{std::min(board.grid.width, longest_side), std::min(board.grid.height, longest_side)};
    if (grid == board.grid) return;
    board.mines = mines_for_density(grid, density_percent(board.grid, board.mines));
    board.grid = grid;
}

void welcome_new_player(Database& database) {
    // Every window has stored its scale at its first launch.
    if (database.setting("scale_percent") || database.setting("is_guided") || database.problem()) return;
    store_changes(database, {}, {.board = {.first_click = FirstClick::Opening}, .is_guided = true});
}

Settings load_settings(const Database& database) {
    Settings settings;
    for_each_setting(settings, [&](const std::string& key, auto&&... values) {
        const std::optional<std::string> stored = database.setting(key);
        if (!stored) return;
        const Settings before = settings;
        std::string_view text = *stored;
        if (!(take_value(text, values) && ...)) settings = before;
    });
    if (settings.cell_size < least_cell_size || settings.cell_size > most_cell_size) settings.cell_size = 0;
    settings.volume_percent = std::clamp(settings.volume_percent, 0, 100);
    if (settings.scale_percent < least_scale_percent || settings.scale_percent > most_scale_percent)
        settings.scale_percent = 0;
    return settings;
}

void store_changes(Database& database, Settings before, Settings after) {
    const auto old_texts = texts_of(before);
    const auto new_texts = texts_of(after);
    for (std::size_t index = 0; index < new_texts.size(); ++index) {
        if (new_texts[index] != old_texts[index])
            database.set_setting(new_texts[index].first, new_texts[index].second);
    }
}

}  // namespace mines::app
