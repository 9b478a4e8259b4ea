// What the text formats share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/message.hpp"

namespace mines::formats {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_letter_or_digit(char letter) {
    return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}
constexpr bool is_blank(char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; }

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);
// Empty unless the whole text is one decimal number.
std::optional<std::int64_t> whole_number(std::string_view text);

// Outside text made fit to show: valid UTF-8, on one line, and of a bounded length.
std::string printable(std::string_view text, std::size_t max_bytes = 255);
// The start of some outside text, in quotation marks, for a message.
std::string excerpt(std::string_view text);
// The same of its first character.
std::string first_character(std::string_view text);

// A row of cells, less the spaces of any kind that were typed between them.
std::string without_gaps(std::string_view row);

// A text file's lines, trimmed, without the blank ones. A copy can look ahead.
class Lines {
public:
    explicit Lines(std::string_view text);

    // Empty at the end of the file.
    std::string_view next();

    // The next line as row y of a board, without gaps. A character that `cells` lacks is refused, with
    // `advice`.
    std::string next_row(int y, int width, int height, std::string_view cells, const Message& advice);

    // These throw Error, naming the line last read.
    [[noreturn]] void fail(const Message& cause) const;
    [[noreturn]] void fail_as_extra_row(int height) const;

private:
    std::string_view rest_;
    char line_end_;
    int number_ = 0;
};

}  // namespace mines::formats
