#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// A banner laid out for a column of the window. It keeps one height unless its text needs more, so that the
// board below does not jump when a game ends.
class BannerStrip {
public:
    BannerStrip(const Look& look, Banner banner, Rect column);

    int height() const { return area_.height; }
    // Returns the choice that was clicked.
    Request draw(Look& look, const char* name, int top, Colour ground = {}) const;

private:
    void draw_text(Look& look, int top) const;

    Banner banner_;
    // Measured from the strip's top.
    Rect area_;
    Rect text_;
    int choices_x_ = 0;
    int choices_y_ = 0;
    int headline_height_ = 0;
    int detail_height_ = 0;  // 0 if it fits beside the headline.
};

}  // namespace mines::ui
