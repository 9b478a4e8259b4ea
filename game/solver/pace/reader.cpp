#include "solver/pace/reader.hpp"

#include "solver/coach/clue_sets.hpp"
#include "solver/coach/naming.hpp"

namespace mines::pace {
namespace {

constexpr int glance_radius = 3;  // Holds any pair that touches the cell, and a 1-2-2-1.
constexpr int study_radius = 6;
constexpr int most_chained_numbers = 12;
// Counting mines weighs the whole board, so this also bounds how often a game does that.
constexpr int endgame_safe_cells = 40;

}  // namespace

Reader::Reader(const Game& game, const Effort& effort)
    : game_(game),
      effort_(effort.unwatched()),
      position_(game.position()),
      nearby_(position_, {}),
      known_by_(position_.tiles.size()) {}

void Reader::follow(const Move& move) {
    for (const Pointer cell : game_.last_opened()) position_.tiles[cell] = game_.layout().value(cell);
    if (opens(move)) {
        odds_.reset();
    } else if (game_.layout().has_mine(move.cell) && !known_by_[move.cell]) {
        known_by_[move.cell] = Pattern::Single;
    }
}

std::optional<Pattern> Reader::read(Pointer cell) {
    if (is_shown_by_one_number(cell)) return Pattern::Single;
    if (known_by_[cell]) return known_by_[cell];
    if (deduce_around(cell, glance_radius) || deduce_around(cell, study_radius)) {
        const std::vector<int> chain = nearby_.trace({nearby_.reason(cell)});
        learn(chain, pattern_in(chain));
    } else if (is_shown_by_search(cell)) {
        known_by_[cell] = Pattern::Chain;
    } else if (is_shown_by_mine_count(cell)) {
        known_by_[cell] = Pattern::MineCount;
    }
    return known_by_[cell];
}

std::optional<Pattern> Reader::glance_at(Pointer cell) {
    if (is_shown_by_one_number(cell)) return Pattern::Single;
    if (!deduce_around(cell, glance_radius)) return std::nullopt;
    const Pattern pattern = pattern_in(nearby_.trace({nearby_.reason(cell)}));
    return pattern < Pattern::Chain ? std::optional(pattern) : std::nullopt;
}

coach::Fact Reader::truth(Pointer cell) const {
    return game_.layout().has_mine(cell) ? coach::Fact::Mine : coach::Fact::Safe;
}

// A mine that one number shows needs no flag to be known.
bool Reader::is_known(Pointer cell) {
    if (!known_by_[cell] && game_.layout().has_mine(cell) && coach::is_plain_mine(position_, cell))
        known_by_[cell] = Pattern::Single;
    return known_by_[cell].has_value();
}

// A number shows its safe cells once its mines are known, and the other way round.
bool Reader::is_shown_by_one_number(Pointer cell) {
    const auto is_in_the_way = [&](Pointer other) {
        return !position_.is_open(other) && truth(other) != truth(cell) && !is_known(other);
    };
    return std::ranges::any_of(position_.grid.neighbours(cell), [&](Pointer clue) {
        return position_.is_open(clue) &&
               std::ranges::none_of(position_.grid.neighbours(clue), is_in_the_way);
    });
}

bool Reader::deduce_around(Pointer cell, int radius) {
    nearby_.forget_all();
    coach::for_each_within(position_.grid, cell, radius + 1, [&](Pointer other) {
        if (!position_.is_open(other) && is_known(other)) nearby_.assume(other, truth(other));
    });
    coach::for_each_within(position_.grid, cell, radius, [&](Pointer clue) {
        if (position_.is_open(clue) && nearby_.remainder(clue).cells.size() > 0) nearby_.add_clue(clue);
    });
    nearby_.run();
    return nearby_.fact(cell) != coach::Fact::Unknown;
}

Pattern Reader::pattern_in(std::span<const int> chain) const {
    return coach::pattern_of(nearby_, chain, position_).pattern;
}

void Reader::learn(std::span<const int> chain, Pattern pattern) {
    for (const int index : chain) {
        const coach::Roles roles = nearby_.roles(nearby_.deductions()[index]);
        for (const Neighbours& shown : {roles.mines, roles.safe}) {
            for (const Pointer cell : shown) known_by_[cell] = known_by_[cell].value_or(pattern);
        }
    }
}

bool Reader::is_shown_by_search(Pointer cell) {
    coach::SearchAllowance allowance(Effort{});  // So few numbers are too quick to need cancelling.
    return coach::search_around(nearby_, {cell, truth(cell)}, most_chained_numbers, allowance).has_value();
}

bool Reader::is_shown_by_mine_count(Pointer cell) {
    if (game_.safe_cells_left() > endgame_safe_cells) return false;
    if (!odds_) odds_ = odds_of(position_, effort_);
    return odds_->certainty[cell] == Certainty::Safe || odds_->certainty[cell] == Certainty::Mine;
}

}  // namespace mines::pace
