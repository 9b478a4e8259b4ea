#include "solver/boards/daily.hpp"

#include <cassert>

namespace mines {

DailyBoard daily_board(std::chrono::year_month_day date) {
    assert(date.ok());
    constexpr Level intermediate = levels[2];
    Random random(static_cast<Seed>(std::chrono::sys_days(date).time_since_epoch().count()));
    // A medium board owes nothing to the exact solver, so a change to its budget cannot change a day's board.
    const BoardSpec spec{.grid = intermediate.grid,
                         .mines = intermediate.mines,
                         .mode = Mode::NoGuess,
                         .first_click = FirstClick::Opening,
                         .grade = Grade::Medium,
                         .seed = random.next()};
    return {spec, random.below(spec.grid.cells())};
}

}  // namespace mines
