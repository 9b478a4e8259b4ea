#include "ui/look/shapes.hpp"

#include "assets/assets.hpp"

namespace mines::ui {

Shapes::Shapes() : atlas_(engine::decode_png(assets::atlas)) {}

engine::Mask Shapes::mask(Shape shape, engine::Size size) const {
    constexpr int columns = 8;
    const int side = atlas_.size().width / columns;
    const int index = static_cast<int>(shape);
    return engine::resample(atlas_, {index % columns * side, index / columns * side, side, side}, size);
}

void Shapes::draw(ImDrawList& list, Shape shape, engine::Rect square, engine::Colour colour) {
    if (square.empty()) return;
    const engine::Size size{square.width, square.width};
    const auto [entry, is_new] =
        textures_.try_emplace({shape, square.width}, engine::Texture::Blending::Alpha);
    engine::Texture& texture = entry->second;
    if (is_new) {
        engine::Image& image = texture.edit() = engine::Image(engine::texture_size_for(size));
        engine::paint(image, 0, 0, mask(shape, size), engine::rgb(0xffffff));
    }
    texture.draw(list, {0, 0, size.width, size.height}, square.x, square.y, colour);
}

void Shapes::trim() {
    constexpr std::size_t most_kept = 96;  // Zooming asks for a new size every frame.
    if (textures_.size() > most_kept) textures_.clear();
}

}  // namespace mines::ui
