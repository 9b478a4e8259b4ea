#pragma once

#include "solver/bot/endgame.hpp"
#include "solver/bot/trial.hpp"
#include "solver/bot/weights.hpp"

namespace mines::bot {

// A player that remembers what it has proved, so that a move costs what it changes, not the whole board.
class Bot {
public:
    Bot(const Position& position, FirstClick first_click, const Effort& effort, const Weights& weights = {})
        : knowledge_(position, Pacer(effort)), first_click_(first_click), weights_(weights) {}

    // The cell to open next, or no_cell if only mines are left. Throws Error if no layout fits.
    Pointer choose(const Effort& effort);
    // The same, for a position from outside: even an obvious move waits for the whole of it to be checked.
    Pointer advise(const Effort& effort);
    // Must be told of every cell that opens.
    void see(Pointer cell, int number) { knowledge_.reveal(cell, number); }
    // Just after choose(): the trial that it used, or null if the weights had no say.
    Trial* last_trial() { return looked_ahead_ ? &trial_ : nullptr; }

private:
    Pointer proved_safe_cell(const Effort& effort);
    Pointer next_safe_cell();
    bool adopt_certainties();
    Pointer first_move() const;
    Pointer guess(const Effort& effort);
    Pointer safest_estimate() const;
    std::optional<Endgame::Solution> solve_enclosed_component();
    std::optional<Endgame::Solution> solve_endgame();

    Knowledge knowledge_;
    FirstClick first_click_;
    Weights weights_;
    Survey survey_{knowledge_};
    Trial trial_{knowledge_, survey_};
    Endgame endgame_;
    std::size_t next_decided_ = 0;
    bool looked_ahead_ = false;
};

}  // namespace mines::bot
