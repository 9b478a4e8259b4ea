#include "engine/image.hpp"

#include <stb_image.h>

#include <cmath>
#include <memory>
#include <stdexcept>

namespace engine {
namespace {

// The stretch of source pixels that one output pixel averages.
struct Footprint {
    float from;
    float to;

    int first() const { return static_cast<int>(from); }
    int end() const { return static_cast<int>(std::ceil(to)); }
    float weight(int pixel) const {
        const auto left = static_cast<float>(pixel);
        return (std::min(to, left + 1) - std::max(from, left)) / (to - from);
    }
};

// Never narrower than a source pixel, which makes enlarging bilinear.
Footprint footprint(int index, int source_length, int length) {
    const float step = static_cast<float>(source_length) / static_cast<float>(length);
    const float centre = (static_cast<float>(index) + 0.5F) * step;
    const float reach = std::max(step, 1.0F) / 2;
    return {std::max(centre - reach, 0.0F), std::min(centre + reach, static_cast<float>(source_length))};
}

}  // namespace

Mask decode_png(std::span<const std::uint8_t> png) {
    Size size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(png.data(), static_cast<int>(png.size()), &size.width, &size.height, nullptr,
                              1),
        stbi_image_free);
    if (!pixels) throw std::runtime_error(stbi_failure_reason());
    Mask mask(size);
    std::copy_n(pixels.get(), size.width * size.height, mask.row(0));
    return mask;
}

Mask resample(const Mask& source, Rect part, Size size) {
    struct Tap {
        int to;
        int from;
        float weight;
    };
    std::vector<Tap> taps;
    for (int x = 0; x < size.width; ++x) {
        const Footprint across = footprint(x, part.width, size.width);
        for (int from = across.first(); from < across.end(); ++from)
            taps.push_back({x, from, across.weight(from)});
    }
    const float sharpness = std::max(1.0F, static_cast<float>(size.width) / static_cast<float>(part.width));
    Mask result(size);
    std::vector<float> columns;
    std::vector<float> line;
    for (int y = 0; y < size.height; ++y) {
        columns.assign(part.width, 0);
        const Footprint down = footprint(y, part.height, size.height);
        for (int from = down.first(); from < down.end(); ++from) {
            const std::uint8_t* const row = source.row(part.y + from) + part.x;
            const float weight = down.weight(from);
            for (int x = 0; x < part.width; ++x) columns[x] += weight * static_cast<float>(row[x]);
        }
        line.assign(size.width, 0);
        for (const Tap& tap : taps) line[tap.to] += tap.weight * columns[tap.from];
        std::ranges::transform(line, result.row(y), [&](float coverage) {
            return static_cast<std::uint8_t>(std::clamp((coverage - 127.5F) * sharpness + 128, 0.0F, 255.0F));
        });
    }
    return result;
}

void fill(Image& image, Rect area, Colour colour) {
    for (int y = area.y; y < area.bottom(); ++y) std::fill_n(image.row(y) + area.x, area.width, colour);
}

void paint(Image& image, int x, int y, const Mask& shape, Colour colour) {
    const Colour solid = colour.with_alpha(255);
    const std::uint32_t opacity = colour.alpha() + 2U;
    const Size size = shape.size();
    for (int line = 0; line < size.height; ++line) {
        Colour* const row = image.row(y + line) + x;
        const std::uint8_t* const coverage = shape.row(line);
        for (int column = 0; column < size.width; ++column) {
            // A clear pixel takes the new colour, or soft edges would fade through black.
            const Colour under = row[column].alpha() == 0 ? colour.with_alpha(0) : row[column];
            row[column] = blend(under, solid, coverage[column] * opacity / 255 * 256 / 257);
        }
    }
}

}  // namespace engine
