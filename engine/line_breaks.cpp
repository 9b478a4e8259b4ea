#include "engine/line_breaks.hpp"

#include <utf8.h>

namespace engine {
namespace {

constexpr std::u32string_view closing_marks = U"，。、；：？！）》〉」』】〕”’…—·％,.;:?!)]%";
constexpr std::u32string_view opening_marks = U"（《〈「『【〔“‘([";

bool may_break(char32_t before, char32_t after) {
    if (after == ' ' || closing_marks.find(after) != std::u32string_view::npos) return false;
    if (before == ' ') return true;
    return (is_wide(before) || is_wide(after)) && opening_marks.find(before) == std::u32string_view::npos;
}

// In bytes, with the spaces or newline that end it.
std::size_t first_line_length(std::string_view text, int width,
                              const std::function<int(char32_t)>& width_of) {
    std::size_t last_break = 0;
    char32_t before = 0;
    int used = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t place = text.size() - rest.size();
        const char32_t character = take_character(rest);
        if (character == '\n') return place + 1;
        if (may_break(before, character)) last_break = place;
        used += width_of(character);
        if (used > width && character != ' ' && place > 0) return last_break > 0 ? last_break : place;
        before = character;
    }
    return text.size();
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const char* place = text.data();
    char32_t character = U'\ufffd';
    try {
        character = utf8::next(place, text.data() + text.size());
    } catch (const utf8::exception&) {
        place = text.data() + 1;
    }
    text.remove_prefix(place - text.data());
    return character;
}

bool is_wide(char32_t character) {
    return (character >= 0x2e80 && character <= 0x9fff) || (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xff60);
}

std::vector<std::string_view> break_lines(std::string_view text, int width,
                                          const std::function<int(char32_t)>& width_of) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, first_line_length(text, width, width_of));
        text.remove_prefix(line.size());
        lines.push_back(line.substr(0, line.find_last_not_of(" \n") + 1));
    }
    return lines;
}

}  // namespace engine
