#pragma once

#include <string_view>

#include "engine/typesetter.hpp"
#include "engine/window.hpp"

namespace engine {

// The ImGui context and its input. ImGui works in pixels here, like everything else, and the only text that
// it draws is that of text fields.
class Gui {
public:
    Gui(const Window& window, Fonts fonts);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    // ImGui keeps one state a frame for each button and key: lay out a frame before feeding it another.
    // It repeats any key that it thinks is held, so Enter, Space and Esc are let go after one frame.
    void feed(SDL_Event event);
    // The same, for a finger that stands in for the mouse.
    void point_at(Point pixel);
    void point_away();
    void set_button(ImGuiMouseButton button, bool is_down);
    // From every key event, whoever gets the key.
    void set_modifiers(Uint16 modifiers);

    void begin_frame(int font_size);
    // Once the frame is laid out: whether it is fit to be seen. ImGui acts on input, sizes a new window and
    // finds that one must scroll a frame late.
    bool is_settled();
    void need_another_frame() { frames_owed_ = std::max(frames_owed_, 1); }
    const ImDrawData& end_frame();

    // For what a text field holds. If a glyph is new, the frame is not settled.
    void need_glyphs(std::string_view text);

private:
    void bake_font(int size);

    const Window& window_;
    Fonts fonts_;
    ImFontGlyphRangesBuilder glyphs_;
    ImVector<ImWchar> ranges_;
    bool needs_fallback_ = false;
    bool has_fallback_ = false;
    Texture atlas_{Texture::Blending::Alpha};
    int baked_size_ = 0;  // 0 when it must be baked again.
    std::optional<SDL_Event> tapped_;
    int frames_owed_ = 0;
    ImGuiID windows_seen_ = 0;
    Uint64 last_frame_ = SDL_GetPerformanceCounter();
};

}  // namespace engine
