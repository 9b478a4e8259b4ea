// MBF, also called ABF: a bare layout.
#include "records/formats/boards.hpp"
#include "records/formats/byte_writer.hpp"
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
    const Grid grid = layout.grid();
    formats::check_sides_fit_bytes(grid, ".mbf", ".mine");
    formats::ByteWriter file;
    file.u8(grid.width).u8(grid.height).u16(layout.mine_count());
    for (Pointer cell = 0; cell < grid.cells(); ++cell) {
        if (layout.has_mine(cell)) file.u8(grid.x_of(cell)).u8(grid.y_of(cell));
    }
    return std::move(file).finish();
}

}  // namespace mines
