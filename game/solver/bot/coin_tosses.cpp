#include "solver/bot/coin_tosses.hpp"

namespace mines::bot {
namespace {

// Cells that trade places: the mines are on one side or on the other.
struct Swap {
    std::vector<Pointer> heads;
    std::vector<Pointer> tails;

    bool holds(Pointer cell) const {
        return std::ranges::contains(heads, cell) || std::ranges::contains(tails, cell);
    }
};

bool are_neighbours(Grid grid, Pointer a, Pointer b) {
    return std::abs(grid.x_of(a) - grid.x_of(b)) <= 1 && std::abs(grid.y_of(a) - grid.y_of(b)) <= 1;
}

// Whether any cell outside the swap could ever show which side is mined.
bool can_be_told(const Knowledge& knowledge, const Swap& swap) {
    const Grid grid = knowledge.grid();
    const auto tells = [&](Pointer witness) {
        if (knowledge.is_mine(witness) || swap.holds(witness)) return false;
        const auto sees = [&](Pointer cell) { return are_neighbours(grid, cell, witness); };
        return std::ranges::count_if(swap.heads, sees) != std::ranges::count_if(swap.tails, sees);
    };
    const auto is_watched = [&](Pointer cell) { return std::ranges::any_of(grid.neighbours(cell), tells); };
    return swap.heads.size() != swap.tails.size() || std::ranges::any_of(swap.heads, is_watched) ||
           std::ranges::any_of(swap.tails, is_watched);
}

// Follows the clues that have one mine in two cells.
void grow_chain(const Knowledge& knowledge, Swap& chain) {
    constexpr std::size_t longest = 12;
    const auto extend = [&](Pointer cell, std::vector<Pointer>& other_side) {
        for (const int direction : Bits(knowledge.links(cell))) {
            const Pointer clue = knowledge.beside(cell, direction);
            if (ring_sizes[knowledge.links(clue)] != 2) continue;
            for (const int onward : Bits(knowledge.links(clue))) {
                const Pointer other = knowledge.beside(clue, onward);
                if (!chain.holds(other)) other_side.push_back(other);
            }
        }
    };
    for (std::size_t heads = 0, tails = 0; heads + tails < longest;) {
        if (heads < chain.heads.size()) {
            extend(chain.heads[heads++], chain.tails);
        } else if (tails < chain.tails.size()) {
            extend(chain.tails[tails++], chain.heads);
        } else {
            return;
        }
    }
    chain.tails.clear();
}

bool touches_a_clue_needing_one(const Knowledge& knowledge, Pointer cell) {
    for (const int direction : Bits(knowledge.links(cell))) {
        if (knowledge.need(knowledge.beside(cell, direction)) == 1) return true;
    }
    return false;
}

// A 50/50 if its witnesses, the only cells that could tell its sides apart, all turn out to be mines.
struct CoinTossForm {
    std::span<const Offset> heads;
    std::span<const Offset> tails;
    std::span<const Offset> witnesses;
};

constexpr std::array<Offset, 2> falling{{{0, 0}, {1, 1}}};
constexpr std::array<Offset, 2> rising{{{1, 0}, {0, 1}}};
constexpr std::array<Offset, 6> left_and_right{{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}};
constexpr std::array<Offset, 6> above_and_below{{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}};
constexpr std::array<Offset, 4> corners{{{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}};
constexpr std::array<CoinTossForm, 3> forms{
    {{std::span(falling).first(1), std::span(rising).first(1), left_and_right},
     {std::span(falling).first(1), std::span(rising).last(1), above_and_below},
     {falling, rising, corners}}};

// Places a form with its top left cell at `origin`. False if it cannot be a 50/50, or hardly.
bool place(const Trial& trial, const CoinTossForm& form, Pointer origin, Swap& swap,
           std::vector<Pointer>& mines) {
    constexpr double least_witness_chance = 0.01;
    const Knowledge& knowledge = trial.knowledge();
    const Grid grid = knowledge.grid();
    const int x = grid.x_of(origin);
    const int y = grid.y_of(origin);
    const auto place_side = [&](std::span<const Offset> offsets, std::vector<Pointer>& side) {
        side.clear();
        for (const Offset by : offsets) {
            side.push_back(grid.at(x + by.dx, y + by.dy));
            if (!grid.contains(x + by.dx, y + by.dy) || !knowledge.is_undecided(side.back())) return false;
        }
        return true;
    };
    if (!place_side(form.heads, swap.heads) || !place_side(form.tails, swap.tails)) return false;
    mines = swap.heads;
    double chance = 1;
    for (const Offset by : form.witnesses) {
        if (!grid.contains(x + by.dx, y + by.dy)) continue;
        const Pointer witness = grid.at(x + by.dx, y + by.dy);
        chance *= trial.chance(witness).probability;
        if (chance < least_witness_chance) return false;
        if (knowledge.is_undecided(witness)) mines.push_back(witness);
    }
    return true;
}

// With one side of the swap supposed, whose chance is `lost`.
double relief_of(const Trial& trial, const Guess& guess, const Swap& swap, double lost,
                 const Weights& weights) {
    const double safety = swap.holds(guess.cell) ? 0 : 1 - trial.chance(guess.cell).probability;
    const double saved = lost * (1 - safety / guess.safety) / (1 - lost);
    return 1 + saved * (swap.holds(guess.cell) ? weights.inside_toss : weights.outside_toss);
}

}  // namespace

Pointer unavoidable_guess(const Knowledge& knowledge, const Frontier& frontier) {
    Swap swap;
    for (const Group& group : frontier.groups) {
        const std::span<const Pointer> cells = group.cells.of(frontier.cells);
        knowledge.pacer().at(group.cells.first);
        if (std::abs(group.chance.probability - 0.5) < 1e-9) {
            swap.heads.assign(1, cells.front());
            swap.tails.clear();
            grow_chain(knowledge, swap);
            if (!can_be_told(knowledge, swap)) return cells.front();
        }
        // Twins that cannot both be mines: one must be opened first, blind.
        if (!touches_a_clue_needing_one(knowledge, cells.front())) continue;
        for (std::size_t second = 1; second < cells.size(); ++second) {
            for (const Pointer first : cells.first(second)) {
                swap.heads.assign(1, first);
                swap.tails.assign(1, cells[second]);
                if (!can_be_told(knowledge, swap)) return first;
            }
        }
    }
    return no_cell;
}

void weigh_coin_tosses(Trial& trial, std::span<Guess> guesses, const Weights& weights) {
    constexpr int reach = 2;  // Further off, a guess says little about a form.
    const Grid grid = trial.knowledge().grid();
    std::vector<Pointer> origins;
    for (const Guess& guess : guesses) {
        for (int y = grid.y_of(guess.cell) - reach; y < grid.y_of(guess.cell) + reach; ++y) {
            for (int x = grid.x_of(guess.cell) - reach; x < grid.x_of(guess.cell) + reach; ++x) {
                if (grid.contains(x, y) && trial.knowledge().is_undecided(grid.at(x, y)))
                    origins.push_back(grid.at(x, y));
            }
        }
    }
    std::ranges::sort(origins);
    origins.erase(std::unique(origins.begin(), origins.end()), origins.end());

    Swap swap;
    std::vector<Pointer> mines;
    for (const Pointer origin : origins) {
        for (const CoinTossForm& form : forms) {
            if (trial.is_exhausted() || !place(trial, form, origin, swap, mines)) continue;
            const double lost = trial.suppose(mines, swap.tails);  // Half of the 50/50's chance.
            if (lost > 0) {
                for (Guess& guess : guesses) guess.relief *= relief_of(trial, guess, swap, lost, weights);
            }
            trial.retract();
        }
    }
}

}  // namespace mines::bot
