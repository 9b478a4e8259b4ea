// The one place that decides which games can set a record.
#pragma once

#include "records/database/games.hpp"
#include "text/glossary.hpp"

namespace mines::app {

// How a game began, or what happened in it.
enum class Circumstance : std::uint8_t {
    DealtAtRandom,
    BoardGiven,  // By a seed, a code or a file.
    DailyBoard,
    BoardPlayedAgain,
    BbbvLimited,
    TakenOverFromReplay,
    BroughtBack,  // After a restart.
    Resumed,
    Paused,
    SawHint,
    SawOdds,
    SawMines,
    SawSeed,
    SharedBoard,
    BotMoved,
    UndidMove,
    UndidResult,      // Or the first opening. The first result stands in the history.
    MineNotForgiven,  // Fair mode could not weigh the guess, and so gave the mine away.
};

// With those that the circumstance adds.
Labels labelled(Labels labels, Circumstance circumstance);

// The one label that says most, and what follows from it. Empty without labels.
std::optional<text::Figure> badge_for(Labels labels);

// Whether its player may have seen the mines before.
bool is_known_board(Labels labels);

}  // namespace mines::app
