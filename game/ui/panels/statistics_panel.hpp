#pragma once

#include "ui/panels/history_table.hpp"
#include "ui/panels/summary_page.hpp"

namespace mines::ui {

// One level and mode at a time: the summary, plots, and the history from which any game can be opened.
class StatisticsPanel {
public:
    Request draw(Look& look, const View& view);

private:
    enum class Page : std::uint8_t { Summary, History, Report, Data };

    Page page_ = Page::Summary;
    SummaryPage summary_;
    HistoryTable history_;
};

}  // namespace mines::ui
