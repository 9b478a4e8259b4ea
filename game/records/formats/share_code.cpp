// A code is "MS1-", then bits written five to a character, then five check characters. The bits are the
// mode, the size, the mine count, the first cell, and the gaps between mines (or between safe cells, if those
// are fewer) as Rice codes. Players keep codes: a change to any of this needs a new version number.
#include "records/formats/share_code.hpp"

#include <bit>

#include "records/formats/boards.hpp"
#include "records/formats/text.hpp"
#include "rules/error.hpp"

namespace mines::formats {
namespace {

// Crockford's base 32 has no two characters that look alike, and none that a chat takes for markup.
constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int bits_per_symbol = 5;
constexpr int check_symbols = 5;
constexpr int mode_bits = 2;
constexpr int side_bits = 11;
static_assert(mode_names.size() <= 1U << mode_bits && max_side < 1 << side_bits);

using Symbols = std::vector<std::uint8_t>;

[[noreturn]] void refuse_damaged_code() { throw Error("the board code is incomplete or has a typing error"); }

// A prime modulus catches every wrong character and every swap of two neighbours.
int check_value(std::span<const std::uint8_t> symbols) {
    constexpr int prime = (1 << check_symbols * bits_per_symbol) - 39;
    int check = 1;
    for (const std::uint8_t symbol : symbols) check = (check * 37 + symbol) % prime;
    return check;
}

class CodeWriter {
public:
    void put(int value, int bits) {
        while (bits-- > 0) {
            if (free_bits_ == 0) {
                symbols_.push_back(0);
                free_bits_ = bits_per_symbol;
            }
            symbols_.back() |= static_cast<std::uint8_t>((value >> bits & 1) << --free_bits_);
        }
    }

    std::string finish() && {
        free_bits_ = 0;
        put(check_value(symbols_), check_symbols * bits_per_symbol);
        std::string code = "MS1-";
        for (const std::uint8_t symbol : symbols_) code += code_alphabet[symbol];
        return code;
    }

private:
    Symbols symbols_;
    int free_bits_ = 0;
};

class CodeReader {
public:
    explicit CodeReader(std::span<const std::uint8_t> symbols) : symbols_(symbols) {}

    int take(int bits) {
        if (next_bit_ + bits > symbols_.size() * bits_per_symbol) refuse_damaged_code();
        int value = 0;
        for (; bits > 0; --bits, ++next_bit_) {
            const std::size_t shift = bits_per_symbol - 1 - next_bit_ % bits_per_symbol;
            value = value * 2 + (symbols_[next_bit_ / bits_per_symbol] >> shift & 1);
        }
        return value;
    }

private:
    std::span<const std::uint8_t> symbols_;
    std::size_t next_bit_ = 0;
};

int bits_for(int largest) { return std::bit_width(static_cast<unsigned>(largest)); }

// Which cells a code lists, and how many low bits of each gap it writes in binary; the rest is unary.
struct GapCoding {
    GapCoding(int cells, int mines)
        : lists_mines(mines * 2 <= cells),
          listed(lists_mines ? mines : cells - mines),
          low_bits(bits_for((cells - listed / 2) / listed) - 1) {}

    bool lists_mines;
    int listed;
    int low_bits;
};

// Keeps only letters and digits, so spaces, line breaks and quotation marks do no harm.
Symbols symbols_in(std::string_view text) {
    constexpr std::size_t longest_text = 4'000'000;  // Several times the code of the largest board.
    std::string letters = text.size() <= longest_text ? lower_case(text) : "";
    std::erase_if(letters, [](char letter) { return !is_digit(letter) && (letter < 'a' || letter > 'z'); });
    if (letters.size() < 3 || !letters.starts_with("ms") || !is_digit(letters[2]))
        throw Error("this is not a board code; those start with MS1-");
    if (letters[2] != '1') throw Error("the board code is from a newer version of the game");

    const std::string alphabet = lower_case(code_alphabet);
    Symbols symbols;
    for (char letter : std::string_view(letters).substr(3)) {
        if (letter == 'o') letter = '0';
        if (letter == 'i' || letter == 'l') letter = '1';
        const std::size_t symbol = alphabet.find(letter);
        if (symbol == std::string::npos) refuse_damaged_code();
        symbols.push_back(static_cast<std::uint8_t>(symbol));
    }
    return symbols;
}

std::span<const std::uint8_t> checked_body(std::span<const std::uint8_t> symbols) {
    if (symbols.size() < check_symbols) refuse_damaged_code();
    const auto body = symbols.first(symbols.size() - check_symbols);
    if (CodeReader(symbols.last(check_symbols)).take(check_symbols * bits_per_symbol) != check_value(body))
        refuse_damaged_code();
    return body;
}

void put_gaps(CodeWriter& writer, const Layout& layout) {
    const GapCoding coding(layout.grid().cells(), layout.mine_count());
    int gap = 0;
    for (const std::uint8_t value : layout.values()) {
        if ((value == mine_value) != coding.lists_mines) {
            ++gap;
            continue;
        }
        for (int high = gap >> coding.low_bits; high > 0; --high) writer.put(1, 1);
        writer.put(0, 1);
        writer.put(gap, coding.low_bits);
        gap = 0;
    }
}

Layout take_gaps(CodeReader& reader, Grid grid, int mines) {
    const GapCoding coding(grid.cells(), mines);
    std::vector<std::uint8_t> mined(grid.cells(), !coding.lists_mines);
    Pointer cell = 0;
    for (int left = coding.listed; left > 0; --left) {
        while (grid.contains(cell) && reader.take(1) == 1) cell += 1 << coding.low_bits;
        cell += reader.take(coding.low_bits);
        if (!grid.contains(cell)) refuse_damaged_code();
        mined[cell++] = coding.lists_mines;
    }
    return {grid, mined};
}

}  // namespace
}  // namespace mines::formats

namespace mines {

std::string to_share_code(const SharedBoard& board) {
    using namespace formats;
    check_laid(board.layout);
    const Grid grid = board.layout.grid();
    CodeWriter writer;
    writer.put(static_cast<int>(board.mode), mode_bits);
    writer.put(grid.width, side_bits);
    writer.put(grid.height, side_bits);
    writer.put(board.layout.mine_count(), bits_for(grid.cells()));
    writer.put(board.first + 1, bits_for(grid.cells()));
    put_gaps(writer, board.layout);
    return std::move(writer).finish();
}

SharedBoard parse_share_code(std::string_view text) {
    using namespace formats;
    const Symbols symbols = symbols_in(text);
    CodeReader reader(checked_body(symbols));
    const int mode = reader.take(mode_bits);
    const int width = reader.take(side_bits);
    const int height = reader.take(side_bits);
    const int mines = reader.take(bits_for(width * height));
    const Grid grid = playable_grid(width, height, mines);
    const Pointer first = reader.take(bits_for(grid.cells())) - 1;
    if (mode >= std::ssize(mode_names) || first >= grid.cells()) refuse_damaged_code();
    Layout layout = take_gaps(reader, grid, mines);
    // A game lost on its first click is shared closed.
    const bool opens = first != no_cell && !layout.has_mine(first);
    return {std::move(layout), opens ? first : no_cell, static_cast<Mode>(mode)};
}

}  // namespace mines
