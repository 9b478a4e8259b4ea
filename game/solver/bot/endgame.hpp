#pragma once

#include <optional>

#include "solver/odds/knowledge.hpp"

namespace mines::bot {

// Perfect play, by searching every layout of a region that nothing outside it can tell anything about.
class Endgame {
public:
    static constexpr int most_cells = 64;

    struct Solution {
        Pointer cell;
        double win_chance;
    };

    // `cells` are undecided and hold `mines`. Empty if it would take more than `steps`.
    std::optional<Solution> solve(const counting::Knowledge& knowledge, std::span<const Pointer> cells,
                                  int mines, std::int64_t steps);

private:
    using Cells = std::uint64_t;  // Bit i stands for cells[i].

    struct Clue {
        Cells cells;
        int need;
    };
    struct Arrangement {
        Cells mined;
        std::uint64_t hash;
        std::array<std::uint8_t, most_cells> shows;  // By cell; mine_value for a mine.
    };
    using Set = std::span<const std::uint16_t>;  // Indices of layouts.

    using MineCounts = std::array<std::uint16_t, most_cells>;

    struct Memo {
        std::uint64_t hash = 0;
        int wins = 0;
        bool exact = false;  // Otherwise `wins` is an upper bound.
    };
    struct Choice {
        int wins;
        int cell;
    };

    void read_region(const counting::Knowledge& knowledge, std::span<const Pointer> cells);
    void list_layouts(int cell, Cells mined, int mines_left);
    int wins(Set set, Cells cells, int to_beat);
    template <int width>
    Cells living_cells(Set set, Cells cells, MineCounts& mines) const;
    Choice choose(Set set, Cells cells, int to_beat);
    int wins_by_opening(Set set, Cells cells, Cells opened, int to_beat);

    Pacer pacer_;
    std::size_t choices_ = 0;
    int size_ = 0;
    std::int64_t steps_left_ = 0;
    std::array<Cells, most_cells> neighbours_{};
    std::array<std::vector<Clue>, most_cells> clues_;  // Of each cell.
    std::vector<Arrangement> layouts_;
    std::vector<std::uint16_t> sets_;  // A stack, which never moves during a search.
    int sets_used_ = 0;
    std::vector<Memo> memos_;
};

}  // namespace mines::bot
