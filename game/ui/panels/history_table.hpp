#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// Every game of a category, sorted by any column, from which one can be watched or played again.
class HistoryTable {
public:
    // The history is not empty.
    Request draw(Look& look, const app::StatisticsView& view);

private:
    std::optional<GameId> selected_id_;
    int selected_row_ = 0;  // Where that was last found.
};

// "2027-01-31 18:05".
std::string minute_text(Timestamp time);
// As an imported game names its player, who may have no name.
std::string player_text(const std::string& name);

}  // namespace mines::ui
