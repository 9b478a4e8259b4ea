#pragma once

#include <algorithm>
#include <cstdint>

namespace engine {

// 0xAARRGGBB, not premultiplied.
struct Colour {
    std::uint32_t argb = 0;

    constexpr std::uint8_t alpha() const { return static_cast<std::uint8_t>(argb >> 24U); }
    constexpr std::uint8_t red() const { return static_cast<std::uint8_t>(argb >> 16U); }
    constexpr std::uint8_t green() const { return static_cast<std::uint8_t>(argb >> 8U); }
    constexpr std::uint8_t blue() const { return static_cast<std::uint8_t>(argb); }

    constexpr Colour with_alpha(std::uint32_t alpha) const { return {(argb & 0xffffffU) | alpha << 24U}; }
    constexpr Colour faded(double opacity) const {
        return with_alpha(static_cast<std::uint32_t>(alpha() * std::clamp(opacity, 0.0, 1.0)));
    }

    bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t value) { return {value | 0xff000000U}; }

// `weight` runs from 0 (all `from`) to 256 (all `to`). Two channels share each multiplication.
constexpr Colour blend(Colour from, Colour to, std::uint32_t weight) {
    constexpr std::uint32_t alternate = 0x00ff00ffU;
    const auto pair = [&](std::uint32_t shift) {
        return (from.argb >> shift & alternate) * (256 - weight) + (to.argb >> shift & alternate) * weight;
    };
    return {(pair(0) >> 8U & alternate) | (pair(8) & ~alternate)};
}

constexpr Colour mix(Colour from, Colour to, double share) {
    return blend(from, to, static_cast<std::uint32_t>(std::clamp(share, 0.0, 1.0) * 256));
}

}  // namespace engine
