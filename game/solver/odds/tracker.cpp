#include "solver/odds/tracker.hpp"

#include <cstring>
#include <utility>

#include "solver/odds/census.hpp"
#include "solver/odds/forced.hpp"

namespace mines {

Tracker::Tracker() = default;
Tracker::~Tracker() = default;

void Tracker::follow(const Position& position, const Effort& effort) {
    if (!catch_up(position, Pacer(effort))) {
        can_go_on_ = false;
        census_.reset();
        position_ = position;
        census_ = std::make_unique<counting::Census>(position, Pacer(effort));
        listed_ = 0;
        safe_cells_.clear();
        telling_cells_.clear();
        can_go_on_ = true;
    }
    update(effort);
}

// False if the position does not follow from the last, or if starting again is quicker.
bool Tracker::catch_up(const Position& position, Pacer pacer) {
    if (!can_go_on_ || position.grid != position_.grid || position.mines != position_.mines) return false;
    const Grid grid = position.grid;
    const std::size_t most_opened = 100 + position.tiles.size() / 8;
    std::vector<Pointer> opened;
    for (Pointer row = 0; row < grid.cells(); row += grid.width) {
        if (std::memcmp(&position.tiles[row], &position_.tiles[row], grid.width) == 0) continue;
        pacer.now();
        for (Pointer cell = row; cell < row + grid.width; ++cell) {
            if (position_.is_open(cell)) {
                if (position.tiles[cell] != position_.tiles[cell]) return false;
            } else if (!position.is_open(cell)) {
                position_.tiles[cell] = position.tiles[cell];
            } else {
                if (census_->knowledge().is_mine(cell) || opened.size() == most_opened) return false;
                opened.push_back(cell);
            }
        }
    }
    for (const Pointer cell : opened) {
        pacer.at(cell);
        reveal(cell, position.tiles[cell]);
    }
    return true;
}

void Tracker::reveal(Pointer cell, int number) {
    position_.tiles[cell] = static_cast<std::uint8_t>(number);
    census_->reveal(cell, number);
}

void Tracker::assume(Pointer cell, Certainty certainty) {
    if (census_->knowledge().is_undecided(cell)) census_->decide(cell, certainty);
}

Pointer Tracker::find_safe_cell(const Effort& effort) {
    if (latest_safe_cell() == no_cell) census_->settle();
    if (latest_safe_cell() == no_cell) update(effort);
    return latest_safe_cell();
}

void Tracker::update(const Effort& effort) {
    const bool could_go_on = std::exchange(can_go_on_, false);  // Stays so if this throws.
    census_->update(effort);
    can_go_on_ = could_go_on;
}

bool Tracker::is_exact() const { return census_->is_exact(); }

Certainty Tracker::certainty(Pointer cell) const {
    const Certainty known = census_->knowledge().certainties()[cell];
    return known == Certainty::Unknown && is_exact() ? Certainty::Uncertain : known;
}

double Tracker::probability(Pointer cell, const Effort& effort) {
    return census_->chance(cell, effort).probability;
}

Odds Tracker::odds(const Effort& effort) { return census_->odds(effort); }

std::span<const Pointer> Tracker::proved() const { return census_->knowledge().decided(); }

Pointer Tracker::first_in_doubt() {
    const Pointer first = census_->first_undecided();
    return position_.grid.contains(first) ? first : no_cell;
}

void Tracker::list_safe_cells() {
    const counting::Knowledge& knowledge = census_->knowledge();
    for (; listed_ < knowledge.decided().size(); ++listed_) {
        const Pointer cell = knowledge.decided()[listed_];
        knowledge.pacer().at(listed_);
        if (!knowledge.is_safe(cell)) continue;
        safe_cells_.push_back(cell);
        telling_cells_.push_back(cell);
    }
}

Pointer Tracker::latest_safe_cell() {
    list_safe_cells();
    while (!safe_cells_.empty() && position_.is_open(safe_cells_.back())) safe_cells_.pop_back();
    return safe_cells_.empty() ? no_cell : safe_cells_.back();
}

bool Tracker::is_forced_guess(Pointer cell) {
    const counting::Knowledge& knowledge = census_->knowledge();
    if (!knowledge.is_undecided(cell)) return false;
    for (list_safe_cells(); !telling_cells_.empty(); telling_cells_.pop_back()) {
        const Pointer safe = telling_cells_.back();
        knowledge.pacer().at(telling_cells_.size());
        if (position_.is_open(safe) || knowledge.neighbours_that_are(Certainty::Unknown, safe) == 0) continue;
        const Doubts doubts{knowledge.certainties(), knowledge.undecided_cells(), knowledge.undecided_mines(),
                            first_in_doubt()};
        return is_enclosed(position_, doubts, cell);
    }
    return true;
}

bool Tracker::move_mine_from(Pointer cell, std::span<std::uint8_t> mined, Random& random,
                             const Effort& effort) {
    can_go_on_ = false;  // The cell might stay covered after all.
    return census_->move_mine_from(cell, mined, random, effort);
}

Odds odds_of(const Position& position, Tracker& tracker, const Effort& effort) {
    tracker.follow(position, effort);
    return tracker.odds(effort);
}

}  // namespace mines
