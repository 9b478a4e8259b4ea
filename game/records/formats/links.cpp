#include "records/formats/links.hpp"

#include "records/formats/boards.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/share_code.hpp"
#include "records/formats/text.hpp"
#include "rules/error.hpp"

namespace mines::formats {
namespace {

constexpr std::string_view word_ends = " \t\r\n";

// The letters and digits of "KEY=..." in a lower-case link.
std::optional<std::string_view> link_value(std::string_view link, std::string_view key) {
    for (std::size_t at = link.find(key); at != std::string_view::npos; at = link.find(key, at + 1)) {
        if (at > 0 && is_letter_or_digit(link[at - 1])) continue;
        const std::string_view rest = link.substr(at + key.size());
        return rest.substr(0, std::ranges::find_if_not(rest, is_letter_or_digit) - rest.begin());
    }
    return std::nullopt;
}

Grid link_grid(std::string_view size) {
    if (size == "1") return {9, 9};
    if (size == "2") return {16, 16};
    if (size == "3") return {30, 16};
    const auto width = whole_number(size.substr(0, size.size() / 2));
    const auto height = whole_number(size.substr(size.size() / 2));
    if (size.size() % 2 != 0 || !width || !height)
        throw Error("the link's b={0} is not a board size", printable(size, 20));
    return playable_grid(*width, *height, 1);
}

BoardFile read_query(std::string_view link) {
    constexpr int cells_per_digit = 5;
    const Grid grid = link_grid(link_value(link, "b=").value_or(""));
    const std::string_view digits = link_value(link, "m=").value_or("");
    const int needed = (grid.cells() + cells_per_digit - 1) / cells_per_digit;
    if (std::ssize(digits) != needed) {
        throw Error("a link to a {0}x{1} board has {2} characters after m=, but this one has {3}", grid.width,
                    grid.height, needed, digits.size());
    }
    std::vector<std::uint8_t> mined;
    for (const char digit : digits) {
        if (digit > 'v') throw Error("the link has a typing error: \"{0}\" cannot come after m=", digit);
        const int bits = is_digit(digit) ? digit - '0' : digit - 'a' + 10;
        for (int bit = cells_per_digit - 1; bit >= 0; --bit) mined.push_back(bits >> bit & 1);
    }
    mined.resize(grid.cells());
    Layout layout(grid, mined);
    playable_grid(grid.width, grid.height, layout.mine_count());
    return {Recording{std::move(layout)}};
}

// A code may be broken by spaces and line ends, or be followed by other words. Its check tells which.
BoardFile read_code(std::string_view text) {
    const auto board_for = [](std::string_view code) {
        SharedBoard board = parse_share_code(code);
        return BoardFile{.start = set_up(std::move(board.layout), board.first), .mode = board.mode};
    };
    try {
        return board_for(text.substr(0, text.find_first_of(word_ends)));
    } catch (const Error&) {
        return board_for(text);
    }
}

// Finds the codes and links in a text, in turn.
class BoardLinks {
public:
    explicit BoardLinks(std::string_view text) : text_(lower_case(text)) {
        // A code on its own needs no hyphen.
        const std::size_t first = std::ranges::find_if(text_, is_letter_or_digit) - text_.begin();
        next_ = starts_code(first) ? Start{first, true} : find_from(0);
    }

    bool at_end() const { return !next_; }

    int count() const {
        int count = 0;
        for (auto start = next_; start; start = find_from(word_end(start->at))) ++count;
        return count;
    }

    BoardFile take() {
        const Start start = next_.value();
        next_ = find_from(word_end(start.at));
        const std::size_t end = !start.is_code ? word_end(start.at) : next_ ? next_->at : text_.size();
        const std::string_view link = std::string_view(text_).substr(start.at, end - start.at);
        return start.is_code ? read_code(link) : read_query(link);
    }

private:
    struct Start {
        std::size_t at;
        bool is_code;
    };

    std::size_t word_end(std::size_t at) const {
        return std::min(text_.find_first_of(word_ends, at), text_.size());
    }

    bool starts_code(std::size_t at) const {
        return at + 2 < text_.size() && text_.compare(at, 2, "ms") == 0 && is_digit(text_[at + 2]) &&
               (at == 0 || !is_letter_or_digit(text_[at - 1]));
    }

    std::optional<Start> find_from(std::size_t at) const {
        for (std::size_t end = 0; at < text_.size(); at = end + 1) {
            end = word_end(at);
            const std::string_view word = std::string_view(text_).substr(at, end - at);
            if (link_value(word, "b=") && link_value(word, "m=")) return Start{at, false};
            // The last, as a page's own address may look like a code.
            for (std::size_t dash = end; dash-- > at + 3;) {
                if (text_[dash] == '-' && starts_code(dash - 3)) return Start{dash - 3, true};
            }
        }
        return std::nullopt;
    }

    std::string text_;
    std::optional<Start> next_;
};

}  // namespace

bool has_board_link(std::string_view text) { return !BoardLinks(text).at_end(); }

GameFile read_link(std::string_view text) {
    BoardLinks links(text);
    GameFile board = links.take();
    board.further_boards = links.count();
    return board;
}

void read_each_link(std::string_view text, const std::function<void(GameFile)>& use) {
    BoardLinks links(text);
    for (int left = links.count(); left > 0; --left) {
        GameFile board = links.take();
        board.further_boards = left - 1;
        use(std::move(board));
    }
}

}  // namespace mines::formats
