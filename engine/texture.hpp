#pragma once

#include <imgui_adapter.hpp>

#include "engine/image.hpp"
#include "engine/sdl_handle.hpp"

namespace engine {

// An image that can be drawn. It keeps its pixels, so it survives the loss of the graphics device.
class Texture {
public:
    enum class Blending : std::uint8_t { Opaque, Alpha };

    explicit Texture(Blending blending) : blending_(blending) {}

    const Image& image() const { return image_; }
    Image& edit();
    // No two states of any textures share a version.
    unsigned version() const { return version_; }

    // Adds a sprite, pixel for pixel, to a draw list. The texture must outlive the frame.
    void draw(ImDrawList& list, Rect part, int x, int y, Colour tint = rgb(0xffffff)) const;

    // `device` changes whenever the renderer has lost its textures.
    SDL_Texture* upload(SDL_Renderer* renderer, unsigned device);

private:
    Blending blending_;
    Image image_;
    Handle<SDL_Texture, SDL_DestroyTexture> uploaded_;
    Size uploaded_size_;
    unsigned version_ = 0;
    unsigned uploaded_version_ = 0;
    unsigned device_ = 0;
};

// The software renderer truncates texture coordinates, which are exact only on power-of-two sides.
Size texture_size_for(Size content);

inline ImU32 to_imgui(Colour colour) {
    return IM_COL32(ImU32{colour.red()}, ImU32{colour.green()}, ImU32{colour.blue()}, ImU32{colour.alpha()});
}
inline ImVec2 to_imgui(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
inline ImVec2 top_left(Rect rect) { return to_imgui(rect.corner()); }
inline ImVec2 bottom_right(Rect rect) {
    return {static_cast<float>(rect.right()), static_cast<float>(rect.bottom())};
}

}  // namespace engine
