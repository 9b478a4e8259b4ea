// What levels, modes and boards are called. Each starts with a capital.
#pragma once

#include "solver/boards/no_guess.hpp"
#include "text/language.hpp"

namespace mines::text {

std::string title_of(const Level& level);
std::string title_of(Mode mode);
std::string title_of(Grade grade);
std::string title_of(FirstClick first_click);
// A sentence.
std::string promise_of(Mode mode);

// "Expert", or "50×40" for a custom board.
std::string level_text(Grid grid, int mines);
// "30×16, 99 mines".
std::string size_text(Grid grid, int mines);
// "Expert" or "Expert, no-guess".
std::string board_text(const BoardSpec& spec);
// What a density means in a mode, no more exact than the sample allows.
std::string density_caption(const std::optional<NoGuessShare>& share, Mode mode);

}  // namespace mines::text
