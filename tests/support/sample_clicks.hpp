// The outside boards with the clicks that the best other search needs, for tests and benchmarks.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

#include "rules/layout.hpp"

namespace mines::testing {

struct SampleClicks {
    Layout layout;
    int deep_chain = 0;
};

inline std::vector<SampleClicks> sample_clicks(const std::filesystem::path& samples, Grid wanted) {
    std::vector<SampleClicks> found;
    std::ifstream table(samples / "clicks" / "boards.tsv");
    for (std::string line; std::getline(table, line);) {
        std::ranges::replace(line, ',', ' ');
        std::istringstream row(line);
        Grid grid;
        int bbbv = 0;
        int best_known = 0;
        SampleClicks sample;
        row >> grid.width >> grid.height >> bbbv >> sample.deep_chain >> best_known;
        if (grid != wanted) continue;
        std::vector<Pointer> mines;
        for (Pointer mine = 0; row >> mine;) mines.push_back(mine);
        sample.layout = Layout::with_mines_at(grid, mines);
        found.push_back(std::move(sample));
    }
    return found;
}

}  // namespace mines::testing
