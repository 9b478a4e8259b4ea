#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// A banner laid out for a column of the window.
class BannerStrip {
public:
    BannerStrip(const Look& look, const Banner& banner, int column_width);

    // With less, its words scroll.
    int height_needed() const { return height_needed_; }
    // Returns the choice that was clicked.
    Request draw(Look& look, const char* name, Rect area, Colour ground = {}) const;

private:
    // Words in one style. Areas are measured from the corner of all the words.
    struct Piece {
        std::string_view text;
        Font font;
        Colour colour;
        std::string_view explanation;
        bool is_badge = false;
        Rect area;
    };

    void add(const Look& look, Piece piece, bool starts_line = false);
    void stack_choices(const Look& look, int width);
    void draw_words(Look& look, int left, int top) const;
    void draw_scrolling_words(Look& look, Rect area) const;

    const Banner& banner_;
    int text_width_ = 0;
    std::vector<Piece> pieces_;
    engine::Size words_;
    int words_x_ = 0;
    std::vector<Rect> choices_;  // From the column's left, and the top of their first row.
    int stack_height_ = 0;       // 0 if they are beside the words.
    int height_needed_ = 0;
};

inline constexpr int brief_banner_height = 52;

// For a phone with a sheet open: two lines, which a tap completes, and the main choice.
Request draw_brief_banner(Look& look, const Banner& banner, Rect area);

}  // namespace mines::ui
