#pragma once

#include <string>

#include "engine/gui.hpp"
#include "ui/look/shapes.hpp"
#include "ui/look/theme.hpp"

namespace mines::ui {

using engine::Point;
using engine::Rect;

enum class Font : std::uint8_t { Body, Strong, Small, Figures };

std::vector<engine::FontSpec> font_specs();

// The theme, scale, fonts and shapes with which a frame is drawn.
class Look {
public:
    explicit Look(engine::Gui& gui) : gui_(gui) {}

    // Call between frames.
    void restyle(const Theme& theme, float scale);

    const Theme& theme() const { return *theme_; }
    float scale() const { return scale_; }
    // Lengths are written for scale 1 and come out as whole pixels.
    int px(double length) const;
    float pxf(double length) const { return static_cast<float>(px(length)); }

    Shapes& shapes() { return shapes_; }
    ImFont* font(Font font) const { return gui_.font(static_cast<int>(font)); }
    float font_size(Font font) const;
    void need_glyphs(std::string_view text) { gui_.need_glyphs(text); }

    engine::Size measure(Font font, std::string_view text, int wrap_width = 0) const;
    void write(ImDrawList& list, Font font, Point corner, Colour colour, std::string_view text,
               int wrap_width = 0);
    void write_centred(ImDrawList& list, Font font, Point centre, Colour colour, std::string_view text);
    void draw_icon(ImDrawList& list, Shape shape, Point centre, int side, Colour colour);

    // Where a control was drawn last frame, by its label, so that a script can find it as a player would.
    struct Control {
        std::string label;
        Rect area;
        Rect clip;
    };
    void note_control(std::string_view label);
    const std::vector<Control>& controls() const { return controls_; }

private:
    engine::Gui& gui_;
    Shapes shapes_;
    const Theme* theme_ = nullptr;
    float scale_ = 1;
    std::vector<Control> controls_;
};

Rect last_item_rect();
ImVec4 to_vec4(Colour colour);
void fill_rect(ImDrawList& list, Rect area, Colour colour, float rounding = 0);

}  // namespace mines::ui
