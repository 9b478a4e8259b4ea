#include "records/formats/text.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "rules/error.hpp"

namespace mines::formats {
namespace {

constexpr std::size_t longest_character = 4;  // In UTF-8.

}  // namespace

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

std::string printable(std::string_view text, std::size_t max_bytes) {
    // Repair never shortens text, so what lies more than a character past the limit cannot show.
    text = text.substr(0, max_bytes + longest_character);
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    std::string shown;
    for (auto next = valid.begin(); next != valid.end();) {
        const auto letter = utf8::unchecked::next(next);
        if (static_cast<std::size_t>(next - valid.begin()) > max_bytes) break;
        // Control characters could start a new header line or drive a terminal.
        const bool is_control = letter < 0x20 || (letter >= 0x7f && letter < 0xa0);
        utf8::unchecked::append(is_control ? U' ' : letter, std::back_inserter(shown));
    }
    return std::string(trimmed(shown));
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t shown = 40;
    return fmt::format("\"{}{}\"", printable(text, shown), text.size() > shown ? "..." : "");
}

std::string first_character(std::string_view text) {
    std::size_t size = 1;
    while (size < std::min(text.size(), longest_character) && (text[size] & 0xc0) == 0x80) ++size;
    return excerpt(text.substr(0, size));
}

std::string without_gaps(std::string_view row) {
    const auto is_gap_or_wide = [](char letter) { return is_blank(letter) || (letter & 0x80) != 0; };
    if (std::ranges::none_of(row, is_gap_or_wide)) return std::string(row);
    constexpr std::string_view no_break_space = "\xc2\xa0";
    constexpr std::string_view ideographic_space = "\xe3\x80\x80";
    std::string cells;
    while (!row.empty()) {
        std::size_t gap = is_blank(row.front()) ? 1 : 0;
        if (row.starts_with(no_break_space)) gap = no_break_space.size();
        if (row.starts_with(ideographic_space)) gap = ideographic_space.size();
        if (gap == 0) cells += row.front();
        row.remove_prefix(std::max<std::size_t>(gap, 1));
    }
    return cells;
}

Lines::Lines(std::string_view text) : rest_(text), line_end_(text.contains('\n') ? '\n' : '\r') {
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

std::string Lines::next_row(int y, int width, int height, std::string_view cells, const Message& advice) {
    const std::string_view line = next();
    if (line.empty()) throw Error("truncated: the board has {0} of its {1} rows", y, height);
    std::array<bool, 256> is_cell{};
    for (const char cell : cells) is_cell[static_cast<std::uint8_t>(cell)] = true;
    const auto stray_in = [&](std::string_view row) {
        return row.substr(std::ranges::find_if(row, [&](std::uint8_t letter) { return !is_cell[letter]; }) -
                          row.begin());
    };
    if (std::ssize(line) == width && stray_in(line).empty()) return std::string(line);

    std::string row = without_gaps(line);
    if (const std::string_view stray = stray_in(row); !stray.empty()) {
        // TRANSLATORS: {0} is a character in quotation marks, and {1} says which to use.
        fail(Message("{0} is not a cell; {1}", first_character(stray), advice));
    }
    if (std::ssize(row) != width)
        fail(Message("the board is {0} cells wide, but the row {1} has {2}", width, excerpt(line),
                     row.size()));
    return row;
}

void Lines::fail(const Message& cause) const { throw Error("line {0}: {1}", number_, cause); }

void Lines::fail_as_extra_row(int height) const {
    fail(Message("the header says {0} rows, but the board has more", height));
}

}  // namespace mines::formats
