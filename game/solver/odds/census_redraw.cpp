// How a Census moves a mine away from a cell, and leaves a uniform layout uniform.
#include <utility>

#include "solver/odds/census.hpp"

namespace mines::counting {

// Given how many mines each component and the interior hold, each is uniform and independent of the rest. So
// only those numbers are drawn afresh, and an untouched part that keeps its number stays as it is.
bool Census::move_mine_from(Pointer cell, std::span<std::uint8_t> mined, Random& random,
                            const Effort& effort) {
    if (is_current_ && is_exact_ && move_mine_nearby(cell, mined, random)) return true;
    const std::size_t decided_before = knowledge_.decided().size();
    decide(cell, Certainty::Safe);
    update(effort);
    if (!is_exact_ || !share_by_balance(effort)) return false;

    int surplus = 0;
    for (const Pointer decided : knowledge_.decided().subspan(decided_before)) {
        surplus -= std::exchange(mined[decided], knowledge_.is_mine(decided));
        surplus += mined[decided];
    }
    const auto refill = [&](int component, int spare) {
        const int wanted = tables_.layout_counts(component).fewest + spare;
        const int held = mines_held(component, mined);
        if (held != wanted || component >= first_new_) tables_.draw(component, wanted, random, mined);
        surplus += wanted - held;
    };
    const std::vector<int> spares = balance_.draw(random);
    for (std::size_t place = 0; place < variable_.size(); ++place) refill(variable_[place], spares[place]);
    for (int component = first_new_; component < std::ssize(entries_); ++component) {
        if (entries_[component].is_live && entries_[component].place < 0) refill(component, 0);
    }
    shed_from_interior(surplus, mined, random);
    return true;
}

// Redraws only the cell's component and the interior, or changes nothing and returns false. The other
// components were drawn given a mine on the cell, so this is rejection sampling: they are kept with a chance
// in proportion to the odds that they leave the cell of being safe. Beside a large interior that chance is
// nearly 1.
bool Census::move_mine_nearby(Pointer cell, std::span<std::uint8_t> mined, Random& random) {
    constexpr double least_safety = 0.01;  // Below it, finding a layout by trial would take long.
    if (knowledge_.links(cell) == 0) return false;
    const int own = component_of(cell);
    const LayoutCounts part = tables_.layout_counts(own);
    const int most = spare_mines();
    const int least = most - (sums_.spread - part.spread());
    if (least <= part.spread() || most >= interior_cells()) return false;

    entries_[own].weighed_with = -1;
    const auto odds_of_safety = [&](std::span<const Wide> weights) {
        tables_.weigh(own, weights);
        return 1 / frontier_.groups[group_of_[cell]].chance.probability - 1;
    };
    double best_odds = odds_of_safety(interior_weights(own, most));
    if (best_odds < least_safety) return false;
    // From `least` to `most`, no weight changes against the next by more than this factor.
    const double drift = (most - part.spread() + 0.0) / (least - part.spread()) *
                         (interior_cells() - least + 1.0) / (interior_cells() - most + 1);
    for (int step = 0; step < part.spread(); ++step) best_odds *= drift;

    int spare = most;
    for (const int other : variable_) {
        if (other != own) spare -= mines_held(other, mined) - tables_.layout_counts(other).fewest;
    }
    const std::vector<Wide> weights = interior_weights(own, spare);
    if (random.fraction() * best_odds >= odds_of_safety(weights)) return false;

    const int held = mines_held(own, mined);
    const auto layouts_with = [&](int extra) { return part.counts[extra] * weights[extra]; };
    while (mined[cell] != 0)
        tables_.draw(own, part.fewest + draw_weighted(part.spread() + 1, layouts_with, random), random,
                     mined);
    shed_from_interior(mines_held(own, mined) - held, mined, random);
    return true;
}

// For each of the component's counts, the ways for the interior to hold the rest of `spare`, up to a factor.
std::vector<Wide> Census::interior_weights(int component, int spare) const {
    std::vector<Wide> weights{1};
    for (int left = spare; left > spare - tables_.layout_counts(component).spread(); --left)
        weights.push_back(weights.back() * (left / (interior_cells() - left + 1.0)));
    return weights;
}

int Census::mines_held(int component, std::span<const std::uint8_t> mined) const {
    int held = 0;
    for (const Pointer cell : frontier_.components[component].cells.of(frontier_.cells)) held += mined[cell];
    return held;
}

// Adding or removing mines at random keeps the interior uniform.
void Census::shed_from_interior(int surplus, std::span<std::uint8_t> mined, Random& random) {
    for (const Pointer first = first_undecided(); surplus != 0;) {
        const Pointer drawn = first + random.below(knowledge_.grid().cells() - first);
        knowledge_.pacer().at(drawn);
        if (!knowledge_.is_interior(drawn) || mined[drawn] != (surplus > 0)) continue;
        mined[drawn] ^= 1U;
        surplus += surplus > 0 ? -1 : 1;
    }
}

}  // namespace mines::counting
