// How figures and names read in the window.
#pragma once

#include <exception>
#include <string>

#include "records/database/games.hpp"
#include "records/formats/text.hpp"

namespace mines::ui {

using formats::capitalised;

// A message made for one line of a terminal, as a sentence.
std::string sentence_of(const std::exception& error);
// "Expert", or "50×40" for a custom board.
std::string level_text(Grid grid, int mines);
// "30×16, 99 mines".
std::string size_text(Grid grid, int mines);
// "Expert" or "Expert, no-guess".
std::string board_text(const BoardSpec& spec);
std::string_view promise_of(Mode mode);
// "assisted, paused".
std::string labels_text(Labels labels);
// "1 mine", "2 mines".
std::string counted(long count, std::string_view noun);

// Whole seconds, as the clock runs: "0:07", "1:02:03".
std::string clock_text(Millis time);
// To the millisecond: "7.250 s".
std::string time_text(Millis time);
std::string rate_text(std::optional<double> rate);
std::string percent_text(std::optional<double> fraction);
// "3BV 120 · 3BV/s 2.45 · efficiency 88%".
std::string score_text(const Score& score);

}  // namespace mines::ui
