#pragma once

#include "ui/panels/history_table.hpp"

namespace mines::ui {

// One level and mode at a time: the summary, plots, and the history from which any game can be opened.
class StatisticsPanel {
public:
    Request draw(Look& look, const View& view);

private:
    enum class Page : std::uint8_t { Summary, History, Patterns, Backup };
    enum class Trend : std::uint8_t { Time, Speed, Efficiency };

    Request draw_summary(Look& look, const Statistics& statistics);
    void draw_trend(Look& look, const Statistics& statistics);

    Page page_ = Page::Summary;
    Trend trend_ = Trend::Time;
    HistoryTable history_;
};

}  // namespace mines::ui
