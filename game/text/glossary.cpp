#include "text/glossary.hpp"

#include <fmt/core.h>

#include "text/figures.hpp"

namespace mines::text {

std::string explanation_of(Term term) {
    constexpr std::array explanations{
        translatable("3BV measures how much work a board is: the fewest left clicks that clear it."),
        translatable("3BV/s is your speed: how much of the board's work you did each second."),
        translatable("Efficiency is the work done for each click. Good chords can take it above 100%."),
        translatable(
            "The grade is the hardest step that the board needs: single numbers, pairs, or longer chains."),
        translatable("Your fastest win on a new random board, with no help and no pause."),
        translatable("The share that you won of your games without help on new random boards."),
        translatable("Wins in a row, with no help and no pause."),
        translatable("Wins with a hint, the odds or undo. They are counted apart, and set no best time.")};
    return tr(explanations[static_cast<int>(term)]);
}

std::vector<Figure> figures_of(const Score& score) {
    const BoardMeasures& board = score.board;
    const std::string solved = board.bbbv_solved == board.bbbv ? "" : fmt::format("{}/", board.bbbv_solved);
    return {{fmt::format("3BV {}{}", solved, board.bbbv), explanation_of(Term::Bbbv)},
            {"3BV/s " + rate_text(score.bbbv_per_second()), explanation_of(Term::BbbvPerSecond)},
            {tr("efficiency {0}", percent_text(score.efficiency())), explanation_of(Term::Efficiency)}};
}

}  // namespace mines::text
