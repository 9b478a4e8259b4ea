#include "solver/odds/survey.hpp"

#include "rules/error.hpp"

namespace mines::counting {
namespace {

constexpr double progress_of_counting = 0.8;

[[noreturn]] void refuse_numbers_near(Grid grid, Pointer cell) {
    // TRANSLATORS: {0},{1} is a cell's column and row.
    throw Error("This position is impossible: no layout of mines fits the numbers at and around {0},{1}.",
                grid.x_of(cell), grid.y_of(cell));
}

}  // namespace

void refuse_mine_count() {
    throw Error(
        "This position is impossible: no layout that fits the numbers has the board's number of mines.");
}

Odds settled_odds(const Knowledge& knowledge, Chance undecided, bool exact) {
    const std::span<const Certainty> settled = knowledge.certainties();
    const std::array<double, 5> by_certainty{0, 0, 1, 0, undecided.probability};
    const auto probability_of = [&](Certainty certainty) {
        return by_certainty[static_cast<int>(certainty)];
    };
    Odds odds{{}, std::vector<Certainty>(settled.size()), exact};
    odds.probability.reserve(settled.size());
    // In pieces, as merely touching this much memory is slow.
    constexpr std::size_t piece = 100'000;
    for (std::size_t done = 0; done < settled.size(); done += piece) {
        knowledge.pacer().now();
        const std::span<const Certainty> cells =
            settled.subspan(done, std::min(piece, settled.size() - done));
        odds.probability.resize(done + cells.size());
        std::ranges::transform(cells, &odds.probability[done], probability_of);
        std::ranges::replace_copy(cells, &odds.certainty[done], Certainty::Unknown, undecided.certainty);
    }
    return odds;
}

void copy_chances(const Frontier& frontier, Range groups, Odds& odds) {
    for (const Group& group : groups.of(frontier.groups)) {
        for (const Pointer cell : group.cells.of(frontier.cells)) {
            odds.probability[cell] = group.chance.probability;
            odds.certainty[cell] = group.chance.certainty;
        }
    }
}

void Survey::take(const Effort& effort) {
    if (!knowledge_.settle_pairs()) refuse_numbers_near(knowledge_.grid(), knowledge_.broken_number());
    tables_.keep_first(0);
    frontier_.keep_first(0);
    frontier_.add_components(knowledge_.clues(), effort);
    exact_ = share_mines(count_components(effort), effort);
    if (exact_) {
        for (int component = 0; component < std::ssize(parts_); ++component)
            tables_.weigh(component, balance_.weights(component));
        interior_chance_ = balance_.interior_chance();
    } else {
        estimate();
    }
    effort.report(1);
}

// Returns whether all of them were counted.
bool Survey::count_components(const Effort& effort) {
    Budget budget(effort);
    const int count = static_cast<int>(frontier_.components.size());
    for (int component = 0; component < count; ++component) {
        tables_.count_next(budget);
        if (effort.progress)
            effort.report(progress_of_counting * std::max(budget.share_spent(), (component + 1.0) / count));
    }
    parts_.clear();
    for (int component = 0; component < count; ++component) {
        if (!tables_.is_counted(component)) continue;
        parts_.push_back(tables_.layout_counts(component));
        if (parts_.back().counts.empty())
            refuse_numbers_near(knowledge_.grid(),
                                frontier_.clues[frontier_.components[component].clues.first]);
    }
    return std::ssize(parts_) == count;
}

// Returns whether the balance is exact. Even if not, it can show that the mine count is wrong.
bool Survey::share_mines(bool all_counted, const Effort& effort) {
    int free_cells = interior_cells();
    for (int component = 0; component < std::ssize(frontier_.components); ++component) {
        if (!tables_.is_counted(component)) free_cells += frontier_.components[component].cells.size();
    }
    Budget budget(effort);
    switch (balance_.solve(parts_, free_cells, knowledge_.undecided_mines(), budget)) {
        case Balance::Result::Balanced: return all_counted;
        case Balance::Result::OverBudget: return false;
        case Balance::Result::TooFewMines:
            throw Error("This position is impossible: the numbers need more mines than the board has.");
        case Balance::Result::TooManyMines:
            throw Error(
                "This position is impossible: the numbers leave no room for all of the board's mines.");
        case Balance::Result::NoSumFits: break;
    }
    refuse_mine_count();
}

// Without the mine count: every mine is weighted as if cells were mined independently.
void Survey::estimate() {
    const double density = (knowledge_.undecided_mines() + 0.5) / (knowledge_.undecided_cells() + 1);
    interior_chance_ = {density, Certainty::Unknown};
    std::vector<Wide> weights{1};
    for (int index = 0; index < std::ssize(frontier_.components); ++index) {
        const Component& component = frontier_.components[index];
        if (!tables_.is_counted(index)) {
            estimate_uncounted(component);
            continue;
        }
        const std::size_t counts = tables_.layout_counts(index).counts.size();
        while (weights.size() < counts) weights.push_back(weights.back() * (density / (1 - density)));
        tables_.weigh(index, std::span(weights).first(counts));
        for (Group& group : component.groups.of(frontier_.groups)) {
            if (group.chance.certainty == Certainty::Uncertain) group.chance.certainty = Certainty::Unknown;
        }
    }
}

// Each clue's share of mines counts as separate evidence.
void Survey::estimate_uncounted(const Component& component) {
    const double prior = interior_chance_.probability / (1 - interior_chance_.probability);
    for (Group& group : component.groups.of(frontier_.groups)) {
        const Pointer cell = frontier_.cells[group.cells.first];
        double odds = prior;
        for (const int direction : Bits(knowledge_.links(cell))) {
            const Pointer clue = knowledge_.beside(cell, direction);
            odds *= knowledge_.need(clue) /
                    (prior * (ring_sizes[knowledge_.links(clue)] - knowledge_.need(clue)));
        }
        group.chance = {odds / (1 + odds), Certainty::Unknown};
    }
}

std::vector<std::uint8_t> Survey::draw(Random& random) const {
    std::vector<std::uint8_t> mined(knowledge_.grid().cells());
    for (const Pointer cell : knowledge_.decided()) mined[cell] = knowledge_.is_mine(cell);
    int mines_left = knowledge_.undecided_mines();
    const std::vector<int> mines = balance_.draw(random);
    for (int component = 0; component < std::ssize(mines); ++component) {
        tables_.draw(component, mines[component], random, mined);
        mines_left -= mines[component];
    }
    scatter_over(knowledge_.interior(), mines_left, random, mined, knowledge_.pacer());
    return mined;
}

}  // namespace mines::counting
