// How long the hints are through a hard no-guess Expert game, for a player who flags every provable mine.
#pragma once

#include "solver/boards/no_guess.hpp"
#include "solver/coach/hint.hpp"
#include "solver/odds/odds.hpp"

namespace mines::testing {

inline Position with_provable_mines_flagged(Position position) {
    const Odds odds = odds_of(position);
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        if (odds.certainty[cell] == Certainty::Mine) position.tiles[cell] = Position::flagged;
    }
    return position;
}

struct HintLengths {
    int hints = 0;
    int of_one_step = 0;
};

inline HintLengths hint_lengths(Seed seed) {
    const BoardSpec spec{
        .grid = {30, 16}, .mines = 99, .mode = Mode::NoGuess, .grade = Grade::Hard, .seed = seed};
    Pointer near = spec.grid.centre();
    Game game(no_guess_layout(spec, near).value_or(Layout{}));
    HintLengths lengths;
    while (game.apply({Action::Open, near}) && !game.is_over()) {
        const Advice advice = advise(with_provable_mines_flagged(game.position()), near);
        ++lengths.hints;
        lengths.of_one_step += advice.hint && advice.hint->steps.size() == 1;
        near = advice.cell;
    }
    return lengths;
}

}  // namespace mines::testing
