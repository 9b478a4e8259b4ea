#include "solver/bot/best_move.hpp"

#include "solver/bot/bot.hpp"

namespace mines {

Pointer best_move(const Position& position, FirstClick first_click, const Effort& effort) {
    return bot::Bot(position, first_click, effort).advise(effort);
}

}  // namespace mines
