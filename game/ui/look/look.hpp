#pragma once

#include <string>

#include "engine/gui.hpp"
#include "ui/look/shapes.hpp"
#include "ui/look/theme.hpp"

namespace mines::ui {

using engine::Point;
using engine::Rect;

enum class Font : std::uint8_t { Body, Strong, Small, Figures };

// In points, which are pixels at scale 1. A screen that is narrower or lower than a desktop's is a phone's.
inline constexpr engine::Size least_desktop{640, 480};
inline constexpr int finger_size = 44;

engine::Fonts fonts();

// The theme, scale, fonts and shapes with which a frame is drawn.
class Look {
public:
    explicit Look(engine::Gui& gui) : gui_(gui) {}

    // Call between frames.
    void restyle(const Theme& theme, float scale);

    // Call these two before any window is drawn. The dock gives the screen's size.
    void set_screen(engine::Size pixels);
    void set_touch(bool is_on);

    engine::Size screen() const { return screen_; }
    bool is_touch() const { return is_touch_; }
    bool is_compact() const;
    // Controls are then at least finger_size each way.
    bool suits_fingers() const { return is_touch_ || is_compact(); }

    const Theme& theme() const { return *theme_; }
    float scale() const { return scale_; }
    // Lengths are written for scale 1 and come out as whole pixels.
    int px(double length) const;
    float pxf(double length) const { return static_cast<float>(px(length)); }

    engine::Gui& gui() { return gui_; }
    Shapes& shapes() { return shapes_; }
    engine::Typesetter& typesetter() { return typesetter_; }
    int font_size(Font font) const;

    engine::Size measure(Font font, std::string_view text, int wrap_width = 0) const;
    void write(ImDrawList& list, Font font, Point corner, Colour colour, std::string_view text,
               int wrap_width = 0);
    void write_centred(ImDrawList& list, Font font, Point centre, Colour colour, std::string_view text);
    void draw_icon(ImDrawList& list, Shape shape, Point centre, int side, Colour colour);

    // Something drawn in the last frame, so that a script can find it as a player would.
    struct Item {
        std::string label;
        Rect area;
        Rect clip;
    };
    void note_control(std::string_view label);
    const std::vector<Item>& controls() const { return controls_; }
    // The label of what lies there, or nothing.
    std::string control_at(Point pixel) const;
    void note_texts() { notes_texts_ = true; }
    const std::vector<Item>& texts() const { return texts_; }

    // For a control. Two with one label, as two translations or two names may be, still get one each.
    int unique_id(std::string_view label);

private:
    engine::TextStyle style_of(Font font) const;
    void size_controls() const;

    engine::Gui& gui_;
    mutable engine::Typesetter typesetter_{fonts()};
    Shapes shapes_;
    const Theme* theme_ = nullptr;
    float scale_ = 1;
    engine::Size screen_ = least_desktop;
    bool is_touch_ = false;
    std::vector<Item> controls_;
    bool notes_texts_ = false;
    std::vector<Item> texts_;
    std::vector<ImGuiID> ids_;
};

Rect last_item_rect();
ImVec4 to_vec4(Colour colour);
void fill_rect(ImDrawList& list, Rect area, Colour colour, float rounding = 0);

}  // namespace mines::ui
