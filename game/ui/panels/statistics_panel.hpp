#pragma once

#include "ui/look/look.hpp"
#include "ui/workspace.hpp"

namespace mines::ui {

// One level and mode at a time: the summary, plots, and the history from which any game can be opened.
class StatisticsPanel {
public:
    // Starts on the board being played.
    void open(const Workspace& work);
    void draw(Look& look, Workspace& work);

private:
    enum class Page : std::uint8_t { Summary, History, Patterns, Backup };

    void draw_category(Look& look, Workspace& work);
    void draw_summary(Look& look, Workspace& work);
    void draw_history(Look& look, Workspace& work);
    void draw_history_rows(Look& look, Workspace& work);

    Category category_;
    Page page_ = Page::Summary;
    int trend_ = 0;
    std::shared_ptr<const Statistics> statistics_;
    std::vector<int> order_;  // Of the history; empty until sorted.
    std::optional<FinishedGame> selected_;
};

}  // namespace mines::ui
