#include "solver/coach/hint.hpp"

#include <fmt/core.h>

#include "solver/bot/best_move.hpp"
#include "solver/coach/prover.hpp"
#include "solver/coach/wording.hpp"
#include "solver/odds/odds.hpp"

namespace mines {
namespace coach {
namespace {

// How far from the player a simpler deduction still beats a nearer one: all of any standard level.
constexpr int reach = 30;
// Only a finished proof shows how simple it is, so the best few candidates are all proved.
constexpr std::size_t shortlist = 5;

// Lower is simpler. Within a tier, a step more to read is worth a few cells' walk.
std::pair<int, int> difficulty(Pattern pattern, std::size_t steps, int distance) {
    const int tier = pattern == Pattern::Single ? 0
                     : pattern < Pattern::Chain ? 1
                                                : static_cast<int>(pattern);
    return {tier, 3 * static_cast<int>(steps + (pattern == Pattern::Pair)) + distance};
}

std::string where_to_look(const Proof& proof) {
    switch (proof.pattern) {
        case Pattern::Single: return "Look at this number. Are all its mines accounted for?";
        case Pattern::Pair:
            return "Look at these two numbers. How many mines lie in the cells that they share?";
        case Pattern::Chain: return "Look at these numbers together. What does each leave for the next?";
        case Pattern::MineCount: return "The numbers alone are not enough. How many mines are left to find?";
        default:
            return fmt::format("Look at these numbers. {} make a {} pattern.",
                               proof.is_reduced ? "Once you subtract their known mines, they" : "They",
                               name_of(proof.pattern));
    }
}

Advice too_hard() {
    return {Advice::Kind::TooHard,
            "No safe cell was found, but this position is too tangled to be sure that there is none."};
}

class Adviser {
public:
    Adviser(const Position& position, Pointer near, const Effort& effort)
        : position_(position), near_(near), effort_(effort), prover_(position, effort.stop) {
        prover_.read(near, reach);
    }

    Advice advise() {
        std::optional<Proof> proof = expose_flag();
        if (!proof) proof = simplest_by_rules();
        if (!proof) proof = simplest_by_odds();
        Advice advice = proof ? hint(std::move(*proof)) : guess();
        if (advice.kind != Advice::Kind::WrongFlag) warn_of_spare_flags(advice);
        return advice;
    }

    std::optional<Proof> prove() {
        if (fact(near_) != Fact::Unknown) return prover_.by_rules(near_);
        const Certainty certainty = odds().certainty[near_];
        if (certainty != Certainty::Safe && certainty != Certainty::Mine) return std::nullopt;
        return prove_hard({near_, certainty == Certainty::Safe ? Fact::Safe : Fact::Mine});
    }

private:
    Fact fact(Pointer cell) const { return prover_.known().fact(cell); }

    const Odds& odds() {
        if (!odds_) odds_ = odds_of(position_, effort_);
        leave_if_cancelled(effort_.stop);
        return *odds_;
    }

    int distance(Pointer cell) const {
        const Grid grid = position_.grid;
        return std::max(std::abs(grid.x_of(cell) - grid.x_of(near_)),
                        std::abs(grid.y_of(cell) - grid.y_of(near_)));
    }

    void keep_simpler(std::optional<Proof>& best, Proof proof) const {
        const auto rank = [&](const Proof& one) {
            return difficulty(one.pattern, one.steps.size(), distance(one.cell));
        };
        if (!best || rank(proof) < rank(*best)) best = std::move(proof);
    }

    // Keeps the `most` cells with the lowest keys, in order.
    static void keep_best(std::vector<Pointer>& cells, std::size_t most, const auto& key) {
        const auto end = cells.begin() + static_cast<std::ptrdiff_t>(std::min(most, cells.size()));
        std::ranges::partial_sort(cells, end, {}, [&](Pointer cell) { return std::pair(key(cell), cell); });
        cells.erase(end, cells.end());
    }

    Proof prove_hard(Claim claim) {
        std::optional<Proof> proof = prover_.by_search(claim);
        if (!proof) proof = prover_.by_count(claim);
        return proof ? std::move(*proof) : prover_.by_everything(claim);
    }

    std::optional<Proof> expose_flag() {
        std::vector<Pointer> doubtful;
        for_each_within(position_.grid, near_, reach, [&](Pointer cell) {
            if (position_.is_flagged(cell) && fact(cell) != Fact::Mine) doubtful.push_back(cell);
        });
        keep_best(doubtful, doubtful.size(),
                  [&](Pointer cell) { return std::pair(fact(cell) != Fact::Safe, distance(cell)); });
        for (const Pointer cell : doubtful) {
            if (fact(cell) == Fact::Safe) return prover_.by_rules(cell);
            if (odds().certainty[cell] == Certainty::Safe) return prove_hard({cell, Fact::Safe});
        }
        return std::nullopt;
    }

    std::optional<Proof> simplest_by_rules() {
        const Deducer& known = prover_.known();
        const auto reason = [&](Pointer cell) { return known.deductions()[known.reason(cell)]; };
        std::vector<Pointer> cells;
        std::ranges::copy_if(known.decided(), std::back_inserter(cells), [&](Pointer cell) {
            return fact(cell) == Fact::Safe && !reason(cell).needs_safe_cells;
        });
        keep_best(cells, shortlist, [&](Pointer cell) {
            const auto [pairs, singles] = std::div(reason(cell).cost, pair_cost);
            const Pattern likely = pairs == 0   ? Pattern::Single
                                   : pairs == 1 ? Pattern::OneOne
                                                : Pattern::Chain;
            return difficulty(likely, 2 * pairs + singles, distance(cell));
        });
        std::optional<Proof> best;
        for (const Pointer cell : cells) keep_simpler(best, prover_.by_rules(cell));
        return best;
    }

    std::optional<Proof> simplest_by_odds() {
        std::vector<Pointer> safe;
        const std::vector<Certainty>& certainty = odds().certainty;
        for (Pointer cell = 0; cell < position_.grid.cells(); ++cell) {
            if (certainty[cell] == Certainty::Safe) safe.push_back(cell);
        }
        constexpr std::size_t most_searched = 200;
        keep_best(safe, most_searched, [&](Pointer cell) { return distance(cell); });
        if (!odds().exact) prover_.read_all();
        if (!safe.empty()) prover_.read(safe.front(), reach);
        std::optional<Proof> best = simplest_by_rules();
        if (best || safe.empty()) return best;

        std::size_t found = 0;
        for (const Pointer cell : safe) {
            std::optional<Proof> proof = prover_.by_search({cell, Fact::Safe});
            if (!proof) continue;
            keep_simpler(best, std::move(*proof));
            if (++found == shortlist) break;
        }
        return best ? best : prove_hard({plainest_for_count(safe), Fact::Safe});
    }

    // The count is easiest to follow for a cell that touches no number.
    Pointer plainest_for_count(const std::vector<Pointer>& safe) const {
        return std::ranges::min(safe, {}, [&](Pointer cell) {
            return hidden_around(position_, cell).size() < position_.grid.neighbours(cell).size();
        });
    }

    Advice hint(Proof proof) const {
        Advice advice{Advice::Kind::SafeCell, where_to_look(proof), proof.pattern_cells, proof.cell};
        if (position_.is_flagged(proof.cell)) {
            advice = {Advice::Kind::WrongFlag,
                      "This flag is wrong: the cell under it is provably safe.",
                      {proof.cell},
                      proof.cell};
            proof.text = fmt::format("The flag at {} is wrong. {}",
                                     Voice(position_, Voice::Kind::Written).cell(proof.cell), proof.text);
        }
        advice.hint = std::move(proof);
        return advice;
    }

    Advice guess() {
        if (!odds().exact) return too_hard();
        const Pointer cell = best_move(position_, FirstClick::Safe, effort_);
        const double risk = odds().probability[cell];
        return {Advice::Kind::Guess,
                fmt::format("No cell is provably safe, so you must guess. This one{} is your best chance: "
                            "its risk of a mine is {}.",
                            position_.is_flagged(cell) ? ", under your flag," : "", percent(risk)),
                {cell},
                cell,
                risk};
    }

    void warn_of_spare_flags(Advice& advice) const {
        Pointer nearest = no_cell;
        for_each_within(position_.grid, near_, reach, [&](Pointer clue) {
            if (!position_.is_open(clue) || (nearest != no_cell && distance(clue) >= distance(nearest)))
                return;
            std::vector<Pointer> suspects;
            for (const Pointer cell : position_.grid.neighbours(clue)) {
                if (position_.is_flagged(cell) && fact(cell) != Fact::Mine) suspects.push_back(cell);
            }
            if (suspects.empty() || std::ssize(suspects) <= prover_.known().remainder(clue).mines) return;
            nearest = clue;
            advice.suspect_flags = suspects;
            advice.flag_warning =
                fmt::format("These flags cannot all be right: they are too many for the {} beside them.",
                            position_.tiles[clue]);
        });
    }

    const Position& position_;
    Pointer near_;
    const Effort& effort_;
    Prover prover_;
    std::optional<Odds> odds_;
};

}  // namespace
}  // namespace coach

Advice advise(const Position& position, Pointer near, const Effort& effort, FirstCell) {
    const int hidden = coach::hidden_cells(position);
    if (hidden == position.grid.cells()) {
        const Pointer corner = 0;
        return {Advice::Kind::FirstMove,
                "Nothing is open yet, so start anywhere. A corner is the likeliest to open up some room.",
                {corner},
                corner};
    }
    if (hidden == position.mines) return {Advice::Kind::Finished, "Every safe cell is open."};
    if (!position.grid.contains(near)) near = position.grid.centre();
    try {
        return coach::Adviser(position, near, effort).advise();
    } catch (const coach::Cancelled&) {
        return coach::too_hard();
    }
}

std::optional<Proof> prove(const Position& position, Pointer cell, const Effort& effort) {
    if (!position.grid.contains(cell) || position.is_open(cell)) return std::nullopt;
    try {
        return coach::Adviser(position, cell, effort).prove();
    } catch (const coach::Cancelled&) {
        return std::nullopt;
    }
}

}  // namespace mines
