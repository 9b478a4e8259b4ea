#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace engine {

// Takes the first character off UTF-8 text, which is not empty. A bad byte reads as U+FFFD.
char32_t take_character(std::string_view& text);
// Chinese characters and punctuation, which are square and need no spaces between them.
bool is_wide(char32_t character);

// Breaks at newlines, after spaces and beside wide characters, but never before closing punctuation, after
// opening punctuation or inside a number. Only a word wider than a whole line is cut.
std::vector<std::string_view> break_lines(std::string_view text, int width,
                                          const std::function<int(char32_t)>& width_of);

}  // namespace engine
