#pragma once

#include "app/activities/position_board.hpp"

namespace mines::app {

// A position from a file. It cannot be played, only given to the odds and the hints.
class Analysis : public PositionBoard {
public:
    using PositionBoard::PositionBoard;

    Banner banner() const override;
    bool can_be_aided() const override { return true; }
    bool starts_with_odds() const override { return true; }
};

}  // namespace mines::app
