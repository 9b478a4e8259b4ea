#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// A category's headline figures, averages, plots and records.
class SummaryPage {
public:
    // The statistics have been read.
    Request draw(Look& look, const app::StatisticsView& view);

private:
    enum class Plot : std::uint8_t { Time, Speed, Efficiency, Spread };
    enum class Record : std::uint8_t { Time, NoFlag, Speed, Efficiency };

    void draw_plot(Look& look, const Statistics& statistics);
    Request draw_records(Look& look, const Statistics& statistics);

    Plot plot_ = Plot::Time;
    Record record_ = Record::Time;
};

}  // namespace mines::ui
