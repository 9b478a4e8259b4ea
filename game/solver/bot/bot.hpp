#pragma once

#include "solver/bot/endgame.hpp"
#include "solver/bot/trial.hpp"

namespace mines::bot {

// A player that remembers what it has proved, so that a move costs what it changes, not the whole board.
class Bot {
public:
    Bot(const Position& position, FirstClick first_click) : knowledge_(position), first_click_(first_click) {}

    // The cell to open next, or no_cell if only mines are left. Throws Error if no layout fits.
    Pointer choose(const Effort& effort);
    // The same, but it checks the whole position first.
    Pointer advise(const Effort& effort);
    bool has_proved_safe(Pointer cell) const { return knowledge_.certainties()[cell] == Certainty::Safe; }
    // Must be told of every cell that opens.
    void see(Pointer cell, int number) { knowledge_.reveal(cell, number); }

public:
    Pointer proved_safe_cell(const Effort& effort);
    Pointer next_safe_cell();
    bool adopt_certainties();
    Pointer first_move() const;
    Pointer guess(const Effort& effort);
    Pointer safest_estimate() const;
    std::optional<Endgame::Solution> solve_enclosed_component();
    std::optional<Endgame::Solution> solve_endgame();
    std::vector<Pointer> interior() const;

    Knowledge knowledge_;
    FirstClick first_click_;
    Survey survey_{knowledge_};
    Trial trial_{knowledge_, survey_};
    Endgame endgame_;
    std::size_t next_decided_ = 0;
};

}  // namespace mines::bot
