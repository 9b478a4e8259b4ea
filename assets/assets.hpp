// The files of this folder and the UI font, compiled into the program.
#pragma once

#include <cstdint>
#include <span>

namespace assets {

using Bytes = std::span<const std::uint8_t>;

extern const Bytes atlas;
extern const Bytes regular_font;
extern const Bytes medium_font;
extern const Bytes chinese_catalogue;  // A gettext .mo file.
extern const Bytes open_sound;
extern const Bytes spread_sound;
extern const Bytes flag_sound;
extern const Bytes unflag_sound;
extern const Bytes lose_sound;
extern const Bytes win_sound;

// For the glyphs that the other fonts lack. Empty while a platform that fetches it is still waiting.
Bytes chinese_font();

}  // namespace assets
