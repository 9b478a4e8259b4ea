#pragma once

#include <span>
#include <vector>

#include "engine/colour.hpp"
#include "engine/geometry.hpp"

namespace engine {

template <class Pixel>
class Raster {
public:
    Raster() = default;
    explicit Raster(Size size, Pixel fill = {}) : size_(size), pixels_(size.width * size.height, fill) {}

    Size size() const { return size_; }
    Pixel* row(int y) { return pixels_.data() + y * size_.width; }
    const Pixel* row(int y) const { return pixels_.data() + y * size_.width; }

private:
    Size size_;
    std::vector<Pixel> pixels_;
};

using Image = Raster<Colour>;
// A shape without a colour: how much of each pixel it covers.
using Mask = Raster<std::uint8_t>;

Mask decode_png(std::span<const std::uint8_t> png);

// Part of a mask at a new size, with edges about one pixel soft whether it shrinks or grows.
Mask resample(const Mask& source, Rect part, Size size);

void fill(Image& image, Rect area, Colour colour);
// Paints a shape, which must lie inside the image, with its top left corner at (x, y).
void paint(Image& image, int x, int y, const Mask& shape, Colour colour);

}  // namespace engine
