// derive_bands FOLDER > game/solver/pace/bands.inc
// FOLDER has a folder of replays for each player. Only means over whole bands of players come out.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/sample_players.hpp"

int main(int count, char** arguments) try {
    if (count != 2) throw std::runtime_error("give one folder, with a folder of replays for each player");
    const std::vector<mines::Band> bands = mines::testing::bands_of(mines::testing::players_in(arguments[1]));
    if (bands.empty()) throw std::runtime_error("no level has enough players for a band");
    fmt::print(
        "// Written by tests/tools/derive_bands.cpp. docs/speed.md credits the games.\n"
        "// Board, mines, players, games, and the mean milliseconds in each TimePart.\n");
    for (const mines::Band& band : bands) {
        fmt::print("Band{{{{{}, {}}}, {}, {}, {}, {{{{{}}}}}}},\n", band.grid.width, band.grid.height,
                   band.mines, band.players, band.games, fmt::join(band.ms.values, ", "));
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "derive_bands: %s\n", error.what());
    return 1;
}
