#include <catch_adapter.hpp>
#include <cmath>

#include "ui/look/theme.hpp"

using namespace mines;
using namespace mines::ui;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

// Normal sight, then protanopia, deuteranopia and tritanopia as modelled by Machado, Oliveira and Fernandes
// (2009).
constexpr std::array<Matrix, 4> visions{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

Triple times(const Matrix& matrix, Triple value) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](Triple row) {
        return std::clamp(row[0] * value[0] + row[1] * value[1] + row[2] * value[2], 0.0, 1.0);
    });
    return result;
}

// CIE XYZ, relative to white.
Triple seen(Colour colour, const Matrix& vision) {
    const auto linear = [](double code) {
        return code <= 10.31 ? code / 255 / 12.92 : std::pow((code / 255 + 0.055) / 1.055, 2.4);
    };
    constexpr Matrix to_xyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    return times(to_xyz,
                 times(vision, {linear(colour.red()), linear(colour.green()), linear(colour.blue())}));
}

// WCAG's ratio.
double contrast(Colour a, Colour b, const Matrix& vision = visions[0]) {
    const double ratio = (seen(a, vision)[1] + 0.05) / (seen(b, vision)[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

// The distance in CIELAB, where about 2 is just noticeable.
double difference(Colour a, Colour b, const Matrix& vision) {
    const auto lab = [&](Colour colour) {
        Triple bent = seen(colour, vision);
        for (double& part : bent) part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
        return Triple{116 * bent[1], 500 * (bent[0] - bent[1]), 200 * (bent[1] - bent[2])};
    };
    return std::hypot(lab(a)[0] - lab(b)[0], lab(a)[1] - lab(b)[1], lab(a)[2] - lab(b)[2]);
}

}  // namespace

TEST_CASE("the high-contrast theme's numbers and marks stay apart under colour blindness") {
    const Theme& theme = theme_named("high contrast");
    const auto check_apart = [](const std::vector<Colour>& colours, const Matrix& vision) {
        for (std::size_t one = 0; one < colours.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                CAPTURE(colours[one].argb, colours[other].argb);
                CHECK(difference(colours[one], colours[other], vision) >= 25);
            }
        }
    };
    for (const Matrix& vision : visions) {
        check_apart({theme.numbers.begin(), theme.numbers.end()}, vision);
        check_apart({theme.hidden, theme.open, theme.flag, theme.safe, theme.danger}, vision);
        check_apart({theme.highlight, theme.good, theme.bad}, vision);
        for (const Colour number : theme.numbers) CHECK(contrast(number, theme.open, vision) >= 4.5);
    }
}

TEST_CASE("in every theme, text and numbers are readable, and open cells differ from hidden ones") {
    for (const Theme& theme : themes()) {
        CAPTURE(theme.name);
        for (const Colour ink :
             {theme.text, theme.muted, theme.accent, theme.good, theme.warning, theme.bad}) {
            CAPTURE(ink.argb);
            CHECK(contrast(ink, theme.surface) >= 4.5);
            CHECK(contrast(ink, theme.window) >= 4.4);
        }
        for (const Colour number : theme.numbers) CHECK(contrast(number, theme.open) >= 4.5);
        CHECK(contrast(theme.on_accent, theme.accent) >= 4.5);
        CHECK(difference(theme.hidden, theme.open, visions[0]) >= 20);
    }
}

TEST_CASE("in every theme, a proof's groups stand out from the tiles and from each other") {
    for (const Colour tint : group_tints) {
        CHECK(contrast(tint, group_casing) >= 7);  // Its outline and its label.
        for (const Theme& theme : themes()) {
            CAPTURE(theme.name, tint.argb);
            CHECK(difference(mix(theme.hidden, tint, group_opacity), theme.hidden, visions[0]) >= 15);
        }
        for (const Colour other : group_tints)
            CHECK((other == tint || difference(tint, other, visions[0]) >= 40));
    }
}
