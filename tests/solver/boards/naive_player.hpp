// The slow and obvious player that boards are checked against. It shares nothing with the real solver, and
// reasons only from open numbers and the mine count.
#pragma once

#include <optional>

#include "rules/game.hpp"

namespace mines::testing {

class NaivePlayer {
public:
    NaivePlayer(const Layout& layout, Pointer first) : game_(layout), grid_(layout.grid()) { open(first); }

    // The hardest step needed, when a harder one is taken only as a last resort. Empty at a guess or a loss.
    std::optional<Grade> play() {
        Grade grade = Grade::Easy;
        while (!game_.is_over()) {
            const std::vector<Clue> clues = read_clues();
            if (use_singles(clues)) continue;
            grade = std::max(grade, Grade::Medium);
            if (use_pairs(clues)) continue;
            grade = Grade::Hard;
            if (!use_search(clues)) return std::nullopt;
        }
        return game_.status() == Status::Won ? std::optional(grade) : std::nullopt;
    }

private:
    using Cells = std::vector<Pointer>;  // Ascending.

    struct Clue {
        Cells cells;
        int mines = 0;
    };

    void open(Pointer cell) { game_.apply({Action::Open, cell}); }

    std::vector<Clue> read_clues() const {
        std::vector<Clue> clues;
        for (Pointer number = 0; number < grid_.cells(); ++number) {
            if (!game_.is_open(number)) continue;
            Clue clue{{}, game_.layout().value(number) - game_.flags_around(number)};
            for (const Pointer cell : grid_.neighbours(number)) {
                if (game_.can_open(cell)) clue.cells.push_back(cell);
            }
            if (!clue.cells.empty()) clues.push_back(clue);
        }
        return clues;
    }

    // Acts on cells that are known to hold from `least` to `most` mines.
    bool act_on(const Cells& cells, int least, int most) {
        if (cells.empty() || (most > 0 && least < std::ssize(cells))) return false;
        for (const Pointer cell : cells) {
            if (game_.can_open(cell)) game_.apply({most == 0 ? Action::Open : Action::ToggleFlag, cell});
        }
        return true;
    }

    bool use_singles(const std::vector<Clue>& clues) {
        bool acted = false;
        for (const Clue& clue : clues) acted |= act_on(clue.cells, clue.mines, clue.mines);
        return acted;
    }

    bool use_pairs(const std::vector<Clue>& clues) {
        bool acted = false;
        Cells own;
        for (const Clue& a : clues) {
            for (const Clue& b : clues) {
                own.clear();
                std::ranges::set_difference(a.cells, b.cells, std::back_inserter(own));
                const int shared = static_cast<int>(a.cells.size() - own.size());
                const int least_shared = std::max(0, b.mines - (static_cast<int>(b.cells.size()) - shared));
                acted |= act_on(own, a.mines - std::min(shared, b.mines), a.mines - least_shared);
            }
        }
        return acted;
    }

    // Opens a cell if no arrangement puts a mine on it.
    bool use_search(const std::vector<Clue>& clues) {
        Cells hidden;
        for (Pointer cell = 0; cell < grid_.cells(); ++cell) {
            if (game_.can_open(cell)) hidden.push_back(cell);
        }
        for (const Pointer cell : hidden) {
            std::vector<Clue> supposed = clues;
            supposed.push_back({hidden, game_.mines_left()});
            if (can_meet(assuming(supposed, cell, 1))) continue;
            open(cell);
            return true;
        }
        return false;
    }

    static std::vector<Clue> assuming(std::vector<Clue> clues, Pointer cell, int mines) {
        for (Clue& clue : clues) clue.mines -= mines * static_cast<int>(std::erase(clue.cells, cell));
        return clues;
    }

    static bool can_meet(std::vector<Clue> clues) {
        const auto slack = [](const Clue& clue) {
            return std::min(clue.mines, static_cast<int>(clue.cells.size()) - clue.mines);
        };
        if (std::ranges::any_of(clues, [&](const Clue& clue) { return slack(clue) < 0; })) return false;
        std::erase_if(clues, [](const Clue& clue) { return clue.cells.empty(); });
        if (clues.size() <= 1) return true;
        const auto tightness = [&](const Clue& clue) { return slack(clue) == 0 ? 0 : clue.cells.size(); };
        const Pointer cell = std::ranges::min_element(clues, {}, tightness)->cells.front();
        return can_meet(assuming(clues, cell, 0)) || can_meet(assuming(clues, cell, 1));
    }

    Game game_;
    Grid grid_;
};

inline std::optional<Grade> naive_grade(const Layout& layout, Pointer first) {
    return NaivePlayer(layout, first).play();
}

}  // namespace mines::testing
