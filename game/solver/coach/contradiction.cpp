#include "solver/coach/contradiction.hpp"

#include "solver/coach/totals.hpp"

namespace mines {
namespace coach {
namespace {

std::vector<Constraint> demands_of(const Position& position, std::span<const Pointer> numbers) {
    std::vector<Constraint> constraints;
    for (const Pointer cell : numbers)
        constraints.push_back({hidden_around(position, cell), position.tiles[cell]});
    return constraints;
}

// The number that completes the shortest impossible run belongs to the clash; the rest lie before it.
std::vector<Pointer> smallest_clash(const Position& position, std::vector<Pointer> numbers,
                                    SearchAllowance& allowance) {
    const auto clashes = [&](std::size_t count) {
        return is_impossible(demands_of(position, std::span(numbers).first(count)), allowance);
    };
    std::size_t needed = 0;
    while (needed < numbers.size() && !clashes(needed)) {
        std::size_t too_few = needed;
        std::size_t enough = numbers.size();
        while (enough - too_few > 1) {
            const std::size_t middle = (too_few + enough) / 2;
            (clashes(middle) ? enough : too_few) = middle;
        }
        numbers.resize(enough);
        std::rotate(numbers.begin(), numbers.end() - 1, numbers.end());
        ++needed;
    }
    numbers.resize(needed);
    std::ranges::sort(numbers);
    return numbers;
}

std::optional<Contradiction> find_contradiction(const Position& position, SearchAllowance& allowance) {
    std::vector<Pointer> numbers;
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        if (!position.is_open(cell)) continue;
        const int room = hidden_around(position, cell).size();
        if (position.tiles[cell] > room) return Contradiction{Contradiction::Kind::NumberTooHigh, {cell}};
        if (room > 0) numbers.push_back(cell);
    }
    const std::vector<Constraint> constraints = demands_of(position, numbers);
    const std::optional<std::vector<int>> totals = possible_totals(constraints, allowance);
    if (!totals) return std::nullopt;
    if (totals->empty())
        return Contradiction{Contradiction::Kind::NumbersClash, smallest_clash(position, numbers, allowance)};

    const int unseen_cells = hidden_cells(position) - static_cast<int>(cells_of(constraints).size());
    int nearest = totals->front();
    for (const int total : *totals) {
        const int mines = std::clamp(position.mines, total, total + unseen_cells);
        if (std::abs(mines - position.mines) < std::abs(nearest - position.mines)) nearest = mines;
    }
    if (nearest == position.mines) return std::nullopt;
    return Contradiction{Contradiction::Kind::MineCount, {}, nearest};
}

}  // namespace
}  // namespace coach

std::optional<Contradiction> contradiction_in(const Position& position, const Effort& effort) {
    try {
        coach::SearchAllowance allowance(effort);
        return coach::find_contradiction(position, allowance);
    } catch (const coach::Cancelled&) {
        return std::nullopt;
    }
}

}  // namespace mines
