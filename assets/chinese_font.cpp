#include "assets/assets.hpp"

// Its pages are not read from the disk until a glyph is wanted.
asm(".section " READ_ONLY_SECTION
    "\n"
    ".globl chinese_font_begin, chinese_font_end\n"
    "chinese_font_begin: .incbin \"" FONT_FILE
    "\"\n"
    "chinese_font_end:\n"
    ".text");

extern "C" const std::uint8_t chinese_font_begin[];
extern "C" const std::uint8_t chinese_font_end[];

assets::Bytes assets::chinese_font() { return {&chinese_font_begin[0], &chinese_font_end[0]}; }

assets::Bytes assets::chinese_catalogue() { return chinese_messages; }
