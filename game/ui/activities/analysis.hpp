#pragma once

#include "ui/activities/activity.hpp"

namespace mines::ui {

// A position whose mines nobody knows. It cannot be played, only given to the odds and the hints.
class Analysis : public Activity {
public:
    explicit Analysis(Position position) { show(std::move(position)); }

    BoardPicture picture() const override;
    Dashboard dashboard(Stamp now) const override;
    Banner banner() const override;
    bool can_be_aided() const override { return true; }
    Position position() const override { return position_; }

protected:
    void show(Position position);
    // A note for the player; the solver ignores flags.
    void toggle_flag(Pointer cell);

private:
    Position position_;
    std::vector<Cover> covers_;
    int flags_ = 0;
};

}  // namespace mines::ui
