#include "solver/bot/bot.hpp"

#include "solver/bot/coin_tosses.hpp"
#include "solver/bot/lookahead.hpp"

namespace mines::bot {
namespace {

constexpr double most_layouts_to_search = 1200;
constexpr std::int64_t steps_for_a_search = 500'000;

}  // namespace

Pointer Bot::choose(const Effort& effort) {
    looked_ahead_ = false;
    const Pointer safe = proved_safe_cell(effort);
    return safe != no_cell ? safe : guess(effort);
}

Pointer Bot::advise(const Effort& effort) {
    survey_.take(effort);
    if (adopt_certainties() || next_safe_cell() != no_cell) return choose(effort);
    return guess(effort);
}

// Tries the cheapest reasoning first. If it finds nothing, the survey is up to date.
Pointer Bot::proved_safe_cell(const Effort& effort) {
    if (next_safe_cell() == no_cell) knowledge_.settle_singles();
    if (next_safe_cell() == no_cell) knowledge_.settle_pairs();
    while (next_safe_cell() == no_cell) {
        survey_.take(effort);
        if (!adopt_certainties()) break;
    }
    return next_safe_cell();
}

Pointer Bot::next_safe_cell() {
    const std::span<const Pointer> decided = knowledge_.decided();
    for (; next_decided_ < decided.size(); ++next_decided_) {
        if (knowledge_.is_safe(decided[next_decided_])) return decided[next_decided_];
    }
    return no_cell;
}

// Returns whether the survey proved anything.
bool Bot::adopt_certainties() {
    const int undecided = knowledge_.undecided_cells();
    const auto is_certain = [](Chance chance) {
        return chance.certainty == Certainty::Safe || chance.certainty == Certainty::Mine;
    };
    if (survey_.interior_cells() > 0 && is_certain(survey_.interior_chance())) {
        for (const Pointer cell : knowledge_.interior())
            knowledge_.decide(cell, survey_.interior_chance().certainty);
    }
    const Frontier& frontier = survey_.frontier();
    for (const Group& group : frontier.groups) {
        if (!is_certain(group.chance)) continue;
        for (const Pointer cell : group.cells.of(frontier.cells))
            knowledge_.decide(cell, group.chance.certainty);
    }
    return knowledge_.undecided_cells() < undecided;
}

// A corner is the likeliest 0. When a 0 is promised, a little way in opens more.
Pointer Bot::first_move() const {
    const Grid grid = knowledge_.grid();
    const Pointer inward = grid.at(std::min(3, grid.width / 4), std::min(3, grid.height / 4));
    return safe_zone(grid, knowledge_.undecided_mines(), first_click_, inward).size() > 1 ? inward : 0;
}

Pointer Bot::guess(const Effort& effort) {
    if (knowledge_.undecided_cells() == 0) return no_cell;
    if (knowledge_.undecided_cells() == knowledge_.grid().cells()) return first_move();
    if (!survey_.is_exact()) return safest_estimate();
    if (const Pointer cell = unavoidable_guess(knowledge_, survey_.frontier()); cell != no_cell) return cell;
    if (const auto solution = solve_enclosed_component()) return solution->cell;
    if (const auto solution = solve_endgame()) return solution->cell;
    trial_.start(effort);
    looked_ahead_ = true;
    return Lookahead(trial_, weights_).best_guess();
}

Pointer Bot::safest_estimate() const {
    const Frontier& frontier = survey_.frontier();
    const auto risk = [](const Group& group) { return group.chance.probability; };
    const auto safest = std::ranges::min_element(frontier.groups, {}, risk);
    if (safest == frontier.groups.end() ||
        (survey_.interior_cells() > 0 && survey_.interior_chance().probability < risk(*safest)))
        return knowledge_.interior().front();
    return frontier.cells[safest->cells.first];
}

// With a known number of mines and no undecided cell beside it, a component is a game of its own.
std::optional<Endgame::Solution> Bot::solve_enclosed_component() {
    const Frontier& frontier = survey_.frontier();
    for (int index = 0; index < std::ssize(frontier.components); ++index) {
        knowledge_.pacer().at(index);
        const LayoutCounts layouts = survey_.tables().layout_counts(index);
        const std::span<const Pointer> cells = frontier.components[index].cells.of(frontier.cells);
        if (layouts.spread() > 0 || cells.size() > Endgame::most_cells ||
            most_layouts_to_search < layouts.counts.front())
            continue;
        const auto is_outside = [&](Pointer cell) {
            return knowledge_.is_undecided(cell) && !std::ranges::contains(cells, cell);
        };
        const auto leads_out = [&](Pointer cell) {
            return std::ranges::any_of(knowledge_.grid().neighbours(cell), is_outside);
        };
        if (std::ranges::any_of(cells, leads_out)) continue;
        if (const auto solution = endgame_.solve(knowledge_, cells, layouts.fewest, steps_for_a_search))
            return solution;
    }
    return std::nullopt;
}

std::optional<Endgame::Solution> Bot::solve_endgame() {
    if (knowledge_.undecided_cells() > Endgame::most_cells) return std::nullopt;
    const Balance& balance = survey_.balance();
    if (most_layouts_to_search < balance.layouts() * ways_ratio({}, balance.unit())) return std::nullopt;
    std::vector<Pointer> cells = survey_.frontier().cells;
    std::ranges::copy(knowledge_.interior(), std::back_inserter(cells));
    return endgame_.solve(knowledge_, cells, knowledge_.undecided_mines(), steps_for_a_search);
}

}  // namespace mines::bot
