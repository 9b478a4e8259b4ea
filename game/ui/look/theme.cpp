#include "ui/look/theme.hpp"

#include "rules/message.hpp"

namespace mines::ui {
namespace {

using engine::rgb;

constexpr std::array all_themes{
    Theme{
        .name = "dark",
        .title = translatable("Dark"),
        .window = rgb(0x11151c),
        .surface = rgb(0x1a202a),
        .control = rgb(0x2a3342),
        .line = rgb(0x2c3544),
        .text = rgb(0xe8edf4),
        .muted = rgb(0x97a4b8),
        .accent = rgb(0x74abff),
        .on_accent = rgb(0x0c1420),
        .good = rgb(0x62d69c),
        .warning = rgb(0xf5c25b),
        .bad = rgb(0xff8080),
        .grout = rgb(0x11151c),
        .hidden = rgb(0x4b6ca6),
        .on_hidden = rgb(0xffffff),
        .open = rgb(0x212935),
        .flag = rgb(0xffc247),
        .mine = rgb(0xdfe5ee),
        .safe = rgb(0x14935c),
        .danger = rgb(0xd23c48),
        .highlight = rgb(0xffe08a),
        .numbers = {rgb(0x6cb6ff), rgb(0x62d689), rgb(0xff7b72), rgb(0xc49bff), rgb(0xffb14a), rgb(0x4fdcdc),
                    rgb(0xff92d2), rgb(0xcfd6e0)},
    },
    Theme{
        .name = "light",
        .title = translatable("Light"),
        .window = rgb(0xe9edf4),
        .surface = rgb(0xffffff),
        .control = rgb(0xd9e1ed),
        .line = rgb(0xd3dae5),
        .text = rgb(0x1b2431),
        .muted = rgb(0x58667b),
        .accent = rgb(0x2563cf),
        .on_accent = rgb(0xffffff),
        .good = rgb(0x0f7a48),
        .warning = rgb(0x966200),
        .bad = rgb(0xc62f3b),
        .grout = rgb(0xe9edf4),
        .hidden = rgb(0x5a86d0),
        .on_hidden = rgb(0xffffff),
        .open = rgb(0xfdfeff),
        .flag = rgb(0xffd84d),
        .mine = rgb(0x222b39),
        .safe = rgb(0x14935c),
        .danger = rgb(0xd93f4b),
        .highlight = rgb(0xe07b00),
        .numbers = {rgb(0x1d63d8), rgb(0x15833f), rgb(0xd62c35), rgb(0x6b35c4), rgb(0xa85a00), rgb(0x067f8c),
                    rgb(0xb92585), rgb(0x4b5666)},
    },
    Theme{
        .name = "classic",
        .title = translatable("Classic"),
        .bevelled = true,
        .window = rgb(0xcfccc4),
        .surface = rgb(0xe4e1d9),
        .control = rgb(0xfaf9f5),
        .line = rgb(0x9a978f),
        .text = rgb(0x111111),
        .muted = rgb(0x504e49),
        .accent = rgb(0x14308f),
        .on_accent = rgb(0xffffff),
        .good = rgb(0x05641f),
        .warning = rgb(0x7a4d00),
        .bad = rgb(0xad1010),
        .grout = rgb(0x9b9b9b),
        .hidden = rgb(0xababaf),
        .on_hidden = rgb(0x000000),
        .open = rgb(0xe9e9e7),
        .flag = rgb(0xe00000),
        .mine = rgb(0x000000),
        .safe = rgb(0x45c06c),
        .danger = rgb(0xf4524a),
        .highlight = rgb(0x1440e0),
        .numbers = {rgb(0x0000f0), rgb(0x007600), rgb(0xd40000), rgb(0x000078), rgb(0x780000), rgb(0x007276),
                    rgb(0x000000), rgb(0x666666)},
    },
    Theme{
        .name = "high contrast",
        .title = translatable("High contrast"),
        .window = rgb(0x000000),
        .surface = rgb(0x000000),
        .control = rgb(0x303030),
        .line = rgb(0xb0b0b0),
        .text = rgb(0xffffff),
        .muted = rgb(0xcfcfcf),
        .accent = rgb(0xffe600),
        .on_accent = rgb(0x000000),
        .good = rgb(0x66c2ff),
        .warning = rgb(0xffe600),
        .bad = rgb(0xff6a3d),
        .grout = rgb(0x000000),
        .hidden = rgb(0x757575),
        .on_hidden = rgb(0xffffff),
        .open = rgb(0x101010),
        .flag = rgb(0xffe600),
        .mine = rgb(0xffffff),
        .safe = rgb(0x0a5cff),
        .danger = rgb(0xc81400),
        .highlight = rgb(0xffe600),
        .numbers = {rgb(0xc6ffff), rgb(0x56ff7f), rgb(0xe96b00), rgb(0xc09bff), rgb(0xffff00), rgb(0x00a0a9),
                    rgb(0xc3876e), rgb(0x7865ff)},
    },
};

}  // namespace

std::span<const Theme> themes() { return all_themes; }

const Theme& theme_named(std::string_view name) {
    for (const Theme& theme : all_themes) {
        if (theme.name == name) return theme;
    }
    return all_themes.front();
}

}  // namespace mines::ui
