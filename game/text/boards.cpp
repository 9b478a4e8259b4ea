#include "text/boards.hpp"

#include <fmt/core.h>

#include "text/figures.hpp"

namespace mines::text {

std::string title_of(const Level& level) {
    constexpr std::array<const char*, levels.size()> titles{
        translatable("Starter"), translatable("Beginner"), translatable("Intermediate"),
        translatable("Expert"),  translatable("Evil"),     translatable("Ranked Beginner")};
    return tr(titles[std::ranges::find(levels, level.name, &Level::name) - levels.begin()]);
}

std::string title_of(Mode mode) {
    constexpr std::array titles{translatable("Classic"), translatable("No-guess"), translatable("Fair")};
    return tr(titles[static_cast<int>(mode)]);
}

std::string title_of(Grade grade) {
    constexpr std::array titles{translatable("Easy"), translatable("Medium"), translatable("Hard")};
    return tr(titles[static_cast<int>(grade)]);
}

std::string title_of(FirstClick first_click) {
    return first_click == FirstClick::Safe ? tr_as("first click", "Safe") : tr("An opening");
}

std::string promise_of(Mode mode) {
    constexpr std::array promises{translatable("The first cell is always safe."),
                                  translatable("Wherever you start, logic alone clears the board."),
                                  translatable("Whenever you are forced to guess, your guess is safe.")};
    return tr(promises[static_cast<int>(mode)]);
}

std::string level_text(Grid grid, int mines) {
    const Level* const level = level_of(grid, mines);
    return level ? title_of(*level) : fmt::format("{}×{}", grid.width, grid.height);
}

std::string size_text(Grid grid, int mines) {
    return tr_plural("{1}×{2}, {0} mine", "{1}×{2}, {0} mines", mines, grid.width, grid.height);
}

std::string board_text(const BoardSpec& spec) {
    const Level* const level = level_of(spec.grid, spec.mines);
    std::string board = level ? title_of(*level) : size_text(spec.grid, spec.mines);
    if (spec.mode == Mode::Classic) return board;
    return spec.mode == Mode::NoGuess ? tr("{0}, no-guess", board) : tr("{0}, fair", board);
}

std::string density_caption(const std::optional<NoGuessShare>& share, Mode mode) {
    if (!share)
        return mode == Mode::Classic ? tr("Too large to estimate how many need no guess.") : promise_of(mode);
    std::string amount = percent_text(share->fraction);
    if (share->fraction >= 0.01 && share->fraction <= 0.99) {
        amount = share->bound == NoGuessShare::Bound::Upper   ? tr("under {0}", amount)
                 : share->bound == NoGuessShare::Bound::Lower ? tr("over {0}", amount)
                                                              : tr("about {0}", amount);
    }
    // TRANSLATORS: In these three, {0} is a share, such as "about 16%".
    if (mode == Mode::Classic)
        return tr("After an opening, {0} of such random boards need no guess.", amount);
    if (mode == Mode::NoGuess)
        return tr("No board will need a guess. Left to chance, {0} would be like that.", amount);
    return tr("After an opening, {0} need no guess. In the rest, forced guesses are safe.", amount);
}

}  // namespace mines::text
