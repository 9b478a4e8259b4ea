#pragma once

#include "app/activities/activity.hpp"

namespace mines::app {

// An activity on a position whose mines nobody knows.
class PositionBoard : public Activity {
public:
    explicit PositionBoard(Position position) { show(std::move(position)); }

    BoardSpec spec() const override { return {.grid = position_.grid, .mines = position_.mines}; }
    BoardPicture picture() const override;
    Dashboard dashboard(Stamp /*now*/) const override { return {.mines_left = position_.mines - flags_}; }
    Position position() const override { return position_; }

protected:
    void show(Position position);
    void toggle_flag(Pointer cell);
    std::uint8_t tile_at(Pointer cell) const { return position_.tiles[cell]; }

private:
    Position position_;
    std::vector<Cover> covers_;
    int flags_ = 0;
};

}  // namespace mines::app
