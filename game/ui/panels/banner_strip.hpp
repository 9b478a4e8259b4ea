#pragma once

#include "ui/banner.hpp"
#include "ui/look/look.hpp"

namespace mines::ui {

// A banner laid out for a column of the window. It keeps one height unless its text needs more, so that the
// board below does not jump when a game ends.
class BannerStrip {
public:
    BannerStrip(const Look& look, Banner banner, Rect column);

    Rect area() const { return area_; }
    // Returns the choice that was clicked.
    std::optional<Command> draw(Look& look) const;

private:
    void draw_text(Look& look) const;

    Banner banner_;
    Rect area_;
    Rect text_;
    int choices_x_ = 0;
    int choices_y_ = 0;
    int headline_height_ = 0;
    int detail_height_ = 0;  // 0 if it fits beside the headline.
};

Colour colour_of(Banner::Tone tone, const Theme& theme);

}  // namespace mines::ui
