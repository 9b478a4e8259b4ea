#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// What the coach makes of a replay: its moves, its time and its clicks.
class ReviewPanel {
public:
    Request draw(Look& look, const View& view);

private:
    enum class Page : std::uint8_t { Moves, Time, Clicks };

    Page page_ = Page::Moves;
};

}  // namespace mines::ui
