#include "records/formats/mine_text.hpp"

#include <algorithm>

namespace mines::formats {
namespace {

bool take_number(std::string_view& rest, std::int64_t& number) {
    rest = trimmed(rest);
    const auto size = std::ranges::find_if_not(rest, is_digit) - rest.begin();
    const std::optional<std::int64_t> read = whole_number(rest.substr(0, size));
    rest.remove_prefix(size);
    number = read.value_or(0);
    return read.has_value();
}

bool take_sign(std::string_view& rest, std::initializer_list<std::string_view> signs) {
    rest = trimmed(rest);
    for (const std::string_view sign : signs) {
        if (!rest.starts_with(sign)) continue;
        rest.remove_prefix(sign.size());
        return true;
    }
    return false;
}

bool take_size(std::string_view& rest, MineHeader& size) {
    const auto take_times = [&] { return take_sign(rest, {"x", "X", "×", "*"}); };
    if (!take_number(rest, size.width) || !take_times() || !take_number(rest, size.height)) return false;
    if (!(take_times() || take_sign(rest, {"/"})) || !take_number(rest, size.mines)) return false;
    if (size.width == 0) return false;  // "00*0*0" is a row of RAWVF.
    const bool has_fraction = rest.size() > 1 && rest[0] == '.' && is_digit(rest[1]);
    return rest.empty() || !(is_letter_or_digit(rest[0]) || has_fraction);
}

}  // namespace

std::optional<MineHeader> mine_header_in(std::string_view line, Lines following) {
    std::optional<MineHeader> last;  // A file's name, which may hold a size too, comes before the header's.
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (!is_digit(line[at]) || (at > 0 && (is_letter_or_digit(line[at - 1]) || line[at - 1] == '.')))
            continue;
        std::string_view rest = line.substr(at);
        MineHeader size;
        if (!take_size(rest, size)) continue;
        if (at == 0 && rest.empty()) return size;
        last = size;
    }
    return last && looks_like_mine_row(following.next(), last->width) ? last : std::nullopt;
}

bool begins_with_cells(std::string_view line, std::int64_t width) {
    const std::string start = without_gaps(line).substr(0, static_cast<std::size_t>(width));
    return 2 * std::ranges::count_if(start, [](char cell) { return mine_cells.contains(cell); }) > width;
}

bool looks_like_mine_row(std::string_view line, std::int64_t width) {
    const std::string row = without_gaps(line);
    const auto strays = std::ranges::count_if(row, [](char cell) { return !mine_cells.contains(cell); });
    if (row.size() < 2) return false;
    if (std::ssize(row) == width) return strays <= (width > 2 ? 1 : 0);
    return strays == 0 && !std::ranges::all_of(row, is_digit);  // A bare number is a title.
}

}  // namespace mines::formats
