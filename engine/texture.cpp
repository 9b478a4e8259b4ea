#include "engine/texture.hpp"

#include <bit>

namespace engine {

Image& Texture::edit() {
    static unsigned edits = 0;
    version_ = ++edits;
    return image_;
}

void Texture::draw(ImDrawList& list, Rect part, int x, int y, Colour tint) const {
    const auto uv = [size = image_.size()](ImVec2 pixel) {
        return ImVec2(pixel.x / static_cast<float>(size.width), pixel.y / static_cast<float>(size.height));
    };
    const Rect target{x, y, part.width, part.height};
    list.AddImage(imgui_adapter::texture_id(this), top_left(target), bottom_right(target), uv(top_left(part)),
                  uv(bottom_right(part)), to_imgui(tint));
}

SDL_Texture* Texture::upload(SDL_Renderer* renderer, unsigned device) {
    const Size size = image_.size();
    if (!uploaded_ || device != device_ || size != uploaded_size_) {
        // Opaque textures share the screen's format, so that the software renderer copies whole rows.
        const bool opaque = blending_ == Blending::Opaque;
        uploaded_.reset(SDL_CreateTexture(renderer,
                                          opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STREAMING, size.width, size.height));
        SDL_SetTextureBlendMode(uploaded_.get(), opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        uploaded_size_ = size;
        uploaded_version_ = 0;
        device_ = device;
    }
    if (uploaded_version_ != version_) {
        SDL_UpdateTexture(uploaded_.get(), nullptr, image_.row(0),
                          size.width * static_cast<int>(sizeof(Colour)));
        uploaded_version_ = version_;
    }
    return uploaded_.get();
}

Size texture_size_for(Size content) {
    const auto round_up = [](int side) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)));
    };
    return {round_up(content.width), round_up(content.height)};
}

}  // namespace engine
