// MBF, also called ABF: a bare layout.
#include "records/formats/boards.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"

namespace mines {

GameFile formats::read_mbf(std::string_view bytes) {
    ByteReader reader(bytes, translatable("the header"));
    Layout layout = read_sized_mine_list(reader);
    if (!reader.at_end()) {
        throw Error(Message::plural("the header says {0} mine, but {1} more bytes follow it",
                                    "the header says {0} mines, but {1} more bytes follow them",
                                    layout.mine_count(), reader.rest().size()));
    }
    return BoardFile{Recording{std::move(layout)}};
}

std::string to_mbf(const Layout& layout) {
    formats::check_laid(layout);
    constexpr int longest_side = 255;
    const Grid grid = layout.grid();
    if (std::max(grid.width, grid.height) > longest_side) {
        throw Error(".mbf holds sides up to {0}, not {1}x{2}; save as .mine instead", longest_side,
                    grid.width, grid.height);
    }
    std::string bytes;
    const auto add_pair = [&](int first, int second) {
        bytes += {static_cast<char>(first), static_cast<char>(second)};
    };
    add_pair(grid.width, grid.height);
    add_pair(layout.mine_count() / 256, layout.mine_count() % 256);
    for (Pointer cell = 0; cell < grid.cells(); ++cell) {
        if (layout.has_mine(cell)) add_pair(grid.x_of(cell), grid.y_of(cell));
    }
    return bytes;
}

}  // namespace mines
