// The files of this folder and the UI font, compiled into the program.
#pragma once

#include <cstdint>
#include <span>

namespace assets {

using Bytes = std::span<const std::uint8_t>;

extern const Bytes atlas;
extern const Bytes regular_font;
extern const Bytes medium_font;
extern const Bytes chinese_messages;  // For chinese_catalogue().
extern const Bytes open_sound;
extern const Bytes spread_sound;
extern const Bytes flag_sound;
extern const Bytes unflag_sound;
extern const Bytes lose_sound;
extern const Bytes win_sound;

// Each is empty while a platform that fetches it is still waiting.
Bytes chinese_catalogue();  // A gettext .mo file.
Bytes chinese_font();       // For the glyphs that the other fonts lack.

}  // namespace assets
