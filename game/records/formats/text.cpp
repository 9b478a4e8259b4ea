#include "records/formats/text.hpp"

#include <fmt/core.h>

#include <charconv>

#include "rules/error.hpp"

namespace mines::formats {

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] += 'A' - 'a';
    return result;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
    std::int64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t shown = 40;
    return fmt::format("\"{}{}\"", printable(text, shown), text.size() > shown ? "..." : "");
}

Lines::Lines(std::string_view text)
    : rest_(text), line_end_(text.find('\n') == std::string_view::npos ? '\r' : '\n') {
    if (text.find('\0') < 4 || text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw Error("this is binary or UTF-16, not plain text; save it as UTF-8");
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::string_view Lines::next() {
    while (!rest_.empty()) {
        const std::string_view line = rest_.substr(0, rest_.find(line_end_));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
        ++number_;
        if (const std::string_view content = trimmed(line); !content.empty()) return content;
    }
    return {};
}

std::string_view Lines::next_row(int y, int width, int height) {
    const std::string_view row = next();
    if (row.empty()) throw Error(fmt::format("truncated: the board has {} of its {} rows", y, height));
    if (std::ssize(row) != width)
        fail(fmt::format("the board is {} cells wide, but the row {} has {}", width, excerpt(row),
                         row.size()));
    return row;
}

void Lines::fail(std::string_view cause) const { throw Error(fmt::format("line {}: {}", number_, cause)); }

}  // namespace mines::formats
