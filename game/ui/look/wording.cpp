#include "ui/look/wording.hpp"

#include <fmt/core.h>

namespace mines::ui {

std::string sentence_of(const std::exception& error) {
    const std::string text = capitalised(error.what());
    return text.ends_with('.') ? text : text + ".";
}

std::string level_text(Grid grid, int mines) {
    const Level* const level = level_of(grid, mines);
    return level ? capitalised(level->name) : fmt::format("{}×{}", grid.width, grid.height);
}

std::string size_text(Grid grid, int mines) {
    return fmt::format("{}×{}, {}", grid.width, grid.height, counted(mines, "mine"));
}

std::string board_text(const BoardSpec& spec) {
    const bool is_standard = level_of(spec.grid, spec.mines) != nullptr;
    const std::string board =
        is_standard ? level_text(spec.grid, spec.mines) : size_text(spec.grid, spec.mines);
    return spec.mode == Mode::Classic ? board : fmt::format("{}, {}", board, name_of(spec.mode));
}

std::string_view promise_of(Mode mode) {
    constexpr std::array<std::string_view, 3> promises{
        "The first cell is always safe.", "Wherever you start, logic alone clears the board.",
        "Whenever you are forced to guess, your guess is safe."};
    return promises[static_cast<int>(mode)];
}

std::string labels_text(Labels labels) {
    std::string text;
    for (const char letter : text_of(labels)) text += letter == ' ' ? ", " : std::string(1, letter);
    return text;
}

std::string counted(long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string clock_text(Millis time) {
    const int seconds = std::max(time.count(), 0) / 1000;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string time_text(Millis time) { return fmt::format("{:.3f} s", time.count() / 1000.0); }

std::string rate_text(std::optional<double> rate) { return rate ? fmt::format("{:.2f}", *rate) : "–"; }

std::string percent_text(std::optional<double> fraction) {
    return fraction ? fmt::format("{:.0f}%", *fraction * 100) : "–";
}

std::string score_text(const Score& score) {
    const BoardMeasures& board = score.board;
    const std::string solved = board.bbbv_solved == board.bbbv ? "" : fmt::format("{}/", board.bbbv_solved);
    return fmt::format("3BV {}{}  ·  3BV/s {}  ·  efficiency {}", solved, board.bbbv,
                       rate_text(score.bbbv_per_second()), percent_text(score.efficiency()));
}

}  // namespace mines::ui
