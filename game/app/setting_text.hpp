// A setting as it is stored: its values with spaces between, and text in quotes with `\` before `"` and `\`.
// std::quoted and streams would do the same, but add 35 kB to the browser's download.
#pragma once

#include <charconv>
#include <concepts>
#include <string>
#include <string_view>

namespace mines::app {

inline std::string stored_form(std::integral auto number) { return std::to_string(number); }

inline std::string stored_form(const std::string& text) {
    std::string stored = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') stored += '\\';
        stored += letter;
    }
    return stored + '"';
}

// Each takes one value from the front of `stored`, or returns false.

bool take_value(std::string_view& stored, std::integral auto& number) {
    const char* const end = stored.data() + stored.size();
    const auto [stop, error] = std::from_chars(stored.data(), end, number);
    stored = {stop == end ? end : stop + 1, end};
    return error == std::errc{};
}

inline bool take_value(std::string_view& stored, bool& flag) {
    unsigned number = 0;
    if (!take_value(stored, number) || number > 1) return false;
    flag = number == 1;
    return true;
}

inline bool take_value(std::string_view& stored, std::string& text) {
    if (!stored.starts_with('"')) return false;
    text.clear();
    for (std::size_t at = 1; at < stored.size(); ++at) {
        if (stored[at] == '"') {
            stored.remove_prefix(std::min(at + 2, stored.size()));
            return true;
        }
        if (stored[at] == '\\' && at + 1 < stored.size()) ++at;
        text += stored[at];
    }
    return false;
}

}  // namespace mines::app
