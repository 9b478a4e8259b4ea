#include "solver/coach/naming.hpp"

namespace mines::coach {
namespace {

// Reads numbers as a player does, with the mines that are known before the pair taken off.
class Reducer {
public:
    Reducer(const Deducer& known, const Deduction& pair)
        : position_(known.position()), parts_(known.roles(pair)) {}

    Constraint reduced(Pointer clue) const {
        Constraint rest{.mines = position_.tiles[clue]};
        for (const Pointer cell : hidden_around(position_, clue)) {
            if (holds(parts_.given_mines, cell) || is_plain_mine(position_, cell)) {
                --rest.mines;
            } else if (!holds(parts_.given_safe, cell)) {
                rest.cells.add(cell);
            }
        }
        return rest;
    }

    // Whether the cell is a number that reads as `value` and faces a wall of hidden cells on this side.
    // A 2 must touch nothing else; the pattern holds whatever else a 1 touches.
    bool faces_wall(int x, int y, int value, Offset wall) const {
        const Grid grid = position_.grid;
        if (!grid.contains(x, y) || !is_number(position_, grid.at(x, y))) return false;
        const Constraint rest = reduced(grid.at(x, y));
        const auto on_wall = std::ranges::count_if(rest.cells, [&](Pointer cell) {
            return (grid.x_of(cell) - x) * wall.dx + (grid.y_of(cell) - y) * wall.dy == 1;
        });
        return rest.mines == value && (value == 1 ? on_wall >= 2 : on_wall == 3 && rest.cells.size() == 3);
    }

    // The cells that read as `values`, from `first` on through `second`; none if they do not.
    std::vector<Pointer> line(Pointer first, Pointer second, std::initializer_list<int> values) const {
        const Grid grid = position_.grid;
        const Offset along{grid.x_of(second) - grid.x_of(first), grid.y_of(second) - grid.y_of(first)};
        if (along.dx * along.dx + along.dy * along.dy != 1) return {};
        for (const Offset wall : {Offset{along.dy, along.dx}, Offset{-along.dy, -along.dx}}) {
            std::vector<Pointer> cells;
            int x = grid.x_of(first);
            int y = grid.y_of(first);
            for (const int value : values) {
                if (faces_wall(x, y, value, wall)) cells.push_back(grid.at(x, y));
                x += along.dx;
                y += along.dy;
            }
            if (cells.size() == values.size()) return cells;
        }
        return {};
    }

private:
    const Position& position_;
    Roles parts_;
};

}  // namespace

bool is_plain_mine(const Position& position, Pointer cell) {
    return std::ranges::any_of(position.grid.neighbours(cell), [&](Pointer clue) {
        return is_number(position, clue) && position.tiles[clue] == hidden_around(position, clue).size();
    });
}

bool takes_both_numbers(const Deducer& known, const Deduction& pair) {
    const Reducer reducer(known, pair);
    return std::ranges::all_of(std::array{pair.rich, pair.poor}, [&](Pointer clue) {
        const Constraint rest = reducer.reduced(clue);
        return rest.mines > 0 && rest.mines < rest.cells.size();
    });
}

std::optional<NamedPattern> named_pattern(const Deducer& known, const Deduction& pair,
                                          const Position& shown) {
    const Reducer reducer(known, pair);
    const int rich = reducer.reduced(pair.rich).mines;
    if (reducer.reduced(pair.poor).mines != 1 || rich < 1 || rich > 2) return std::nullopt;
    const auto named = [&](Pattern pattern, std::vector<Pointer> cells) {
        if (pattern != Pattern::OneTwo) std::ranges::sort(cells);
        NamedPattern result{pattern};
        for (const Pointer cell : cells)
            result.numbers.push_back(
                {cell, shown.tiles[cell], shown.tiles[cell] - reducer.reduced(cell).mines});
        return result;
    };
    if (rich == 1) return named(Pattern::OneOne, {pair.poor, pair.rich});
    if (const auto three = reducer.line(pair.poor, pair.rich, {1, 2, 1}); !three.empty())
        return named(Pattern::OneTwoOne, three);
    if (const auto four = reducer.line(pair.poor, pair.rich, {1, 2, 2, 1}); !four.empty())
        return named(Pattern::OneTwoTwoOne, four);
    return named(Pattern::OneTwo, {pair.poor, pair.rich});
}

ChainPattern pattern_of(const Deducer& known, std::span<const int> chain, const Position& shown) {
    const Deduction& last = known.deductions()[chain.back()];
    ChainPattern found{.numbers = {std::max(last.rich, last.poor)}};
    for (const int index : chain) {
        const Deduction& deduction = known.deductions()[index];
        if (!deduction.is_pair()) continue;
        if (found.pattern == Pattern::Single) {
            found.named = named_pattern(known, deduction, shown);
            found.pattern = found.named ? found.named->pattern : Pattern::Pair;
            found.numbers = {deduction.poor, deduction.rich};
            if (!found.named) continue;
            for (const PatternNumber& number : found.named->numbers) found.numbers.push_back(number.cell);
        } else if (!holds(found.numbers, deduction.rich) || !holds(found.numbers, deduction.poor)) {
            found.pattern = Pattern::Chain;
            found.named.reset();
            found.numbers.insert(found.numbers.end(), {deduction.rich, deduction.poor});
        }
    }
    sort_unique(found.numbers);
    return found;
}

}  // namespace mines::coach
