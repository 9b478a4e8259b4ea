#include "solver/coach/bounds.hpp"

namespace mines::coach {
namespace {

// Hands each unused clue the cells that it shares with this bound's, to limit from the opposite side.
void branch_out(const Deducer& known, std::size_t parent, Clues& unused, std::vector<Bound>& bounds,
                std::vector<std::size_t>& parents) {
    const Constraint rest = known.remainder(bounds[parent].clue);
    std::erase_if(unused, [&](Pointer clue) {
        Bound& above = bounds[parent];
        Bound below{.clue = clue, .is_floor = !above.is_floor};
        for (const Pointer cell : known.remainder(clue).cells) {
            if (!holds(rest.cells, cell) || holds(above.inside, cell) || holds(above.bounded, cell)) continue;
            below.inside.add(cell);
            above.bounded.add(cell);
        }
        if (below.inside.size() == 0) return false;
        bounds.push_back(below);
        parents.push_back(parent);
        return true;
    });

    Bound& bound = bounds[parent];
    const int free_cells = rest.cells.size() - bound.inside.size() - bound.bounded.size();
    bound.mines = rest.mines - (bound.is_floor ? free_cells : 0);
    for (const Pointer cell : hidden_around(known.position(), bound.clue)) {
        if (known.fact(cell) == (bound.is_floor ? Fact::Safe : Fact::Mine)) bound.given.add(cell);
    }
}

std::vector<Bound> bounds_from(const Deducer& known, Pointer root, Clues unused, Conclusion conclusion) {
    std::erase(unused, root);
    std::vector<Bound> bounds{
        {.clue = root, .is_floor = conclusion.fact == Fact::Mine, .inside = conclusion.denial().cells}};
    std::vector<std::size_t> parents{0};
    for (std::size_t next = 0; next < bounds.size(); ++next) branch_out(known, next, unused, bounds, parents);
    for (std::size_t index = bounds.size() - 1; index > 0; --index)
        bounds[parents[index]].mines -= bounds[index].mines;
    const auto says_something = [](const Bound& bound) {
        return bound.is_floor ? bound.mines > 0 : bound.mines < bound.inside.size();
    };
    if (!unused.empty() || !std::ranges::all_of(bounds, says_something)) return {};

    // Each bound is read straight after those that it builds on.
    std::vector<Bound> ordered;
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const std::size_t index = waiting.back();
        waiting.pop_back();
        ordered.push_back(bounds[index]);
        for (std::size_t child = index + 1; child < bounds.size(); ++child) {
            if (parents[child] == index) waiting.push_back(child);
        }
    }
    std::ranges::reverse(ordered);
    return ordered;
}

}  // namespace

std::vector<Bound> bounds_for(const Deducer& known, const Clues& clues, Conclusion conclusion) {
    for (const Pointer root : clues) {
        if (!holds(known.remainder(root).cells, conclusion.cell)) continue;
        std::vector<Bound> bounds = bounds_from(known, root, clues, conclusion);
        if (!bounds.empty()) return bounds;
    }
    return {};
}

}  // namespace mines::coach
