#pragma once

#include "records/database/database.hpp"
#include "solver/coach/course.hpp"
#include "ui/activities/analysis.hpp"
#include "ui/aids/proof_walk.hpp"

namespace mines::ui {

// A run of drills: find a safe cell, then see the proof. A missed one comes round again.
class Drilling : public Analysis {
public:
    struct Item {
        Drill drill;
        std::optional<Schedule> schedule;  // Only the player's own drills have one.
    };

    // `items` is not empty. `lesson` is an index into course().
    Drilling(Database& database, std::vector<Item> items, std::optional<int> lesson);

    BoardPicture picture() const override;
    Dashboard dashboard(Stamp now) const override;
    Banner banner() const override;
    bool can_be_aided() const override { return false; }
    void input(Input input, engine::Point place, Stamp stamp) override;
    bool perform(Command command, Stamp stamp) override;

    bool is_finished() const { return index_ == std::ssize(items_); }
    std::optional<int> lesson() const { return lesson_; }

private:
    void answer(Pointer cell);
    void next_drill();

    Database& database_;
    std::vector<Item> items_;
    std::optional<int> lesson_;
    int index_ = 0;
    int misses_ = 0;
    bool was_right_ = false;
    bool gave_up_ = false;
    std::optional<ProofWalk> walk_;
};

}  // namespace mines::ui
