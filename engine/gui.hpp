#pragma once

#include <string_view>

#include "engine/texture.hpp"
#include "engine/window.hpp"

namespace engine {

struct FontSpec {
    std::span<const std::uint8_t> ttf;
    float size;                  // At scale 1.
    std::string_view only = {};  // If given, the only characters wanted.
};

// The ImGui context, its input and its fonts. ImGui works in pixels here, like everything else.
class Gui {
public:
    Gui(const Window& window, std::vector<FontSpec> fonts);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    // ImGui keeps one state a frame for each button and key, so run a frame after each press or release.
    void feed(SDL_Event event);

    void begin_frame(float scale);
    const ImDrawData& end_frame();

    ImFont* font(int index) const { return fonts_[index]; }
    // Fonts start with little more than ASCII, for a quick launch. This adds the text's characters next
    // frame.
    void need_glyphs(std::string_view text);
    bool glyphs_missing() const { return baked_scale_ == 0; }

private:
    void bake_fonts(float scale);

    const Window& window_;
    std::vector<FontSpec> specs_;
    std::vector<ImFont*> fonts_;
    std::vector<ImVector<ImWchar>> ranges_;
    ImFontGlyphRangesBuilder glyphs_;
    Texture atlas_{Texture::Blending::Alpha};
    float baked_scale_ = 0;
    Uint64 last_frame_ = SDL_GetPerformanceCounter();
};

}  // namespace engine
