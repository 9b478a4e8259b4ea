#include "solver/coach/hint.hpp"

#include "solver/bot/best_move.hpp"
#include "solver/coach/prover.hpp"
#include "solver/odds/tracker.hpp"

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

class Adviser {
public:
    Adviser(const Position& shown, Pointer near, const Effort& effort, Tracker* tracker = nullptr)
        : shown_(shown),
          near_(near),
          effort_(effort),
          tracker_(tracker),
          prover_(shown, effort),
          position_(prover_.position()) {
        prover_.read(near, reach);
    }

    Advice advise() {
        const Pointer wrong_flag = check_flags();
        if (wrong_flag != no_cell) return hint(proof_of({wrong_flag, Fact::Safe}));
        std::optional<Proof> proof = simplest_by_rules();
        if (!proof && hidden_cells(shown_) == shown_.mines) return {Advice::Kind::Finished};
        if (!proof) proof = simplest_by_odds();
        Advice advice = proof ? hint(std::move(*proof)) : guess();
        if (advice.kind != Advice::Kind::WrongFlag) warn_of_spare_flags(advice);
        return advice;
    }

    std::optional<Proof> simplest_despite_flags() {
        check_flags();
        std::optional<Proof> proof = simplest_by_rules();
        return proof ? std::move(proof) : simplest_by_odds();
    }

    std::optional<Proof> prove() {
        const Fact truth = fact(near_) == Fact::Unknown ? fact_by_odds(near_) : fact(near_);
        if (truth == Fact::Unknown) return std::nullopt;
        in_question_ = near_;
        check_flags();
        return proof_of({near_, truth});
    }

private:
    Fact fact(Pointer cell) const { return prover_.known().fact(cell); }

    Fact fact_by_odds(Pointer cell) {
        const Certainty certainty = odds().certainty[cell];
        return certainty == Certainty::Safe   ? Fact::Safe
               : certainty == Certainty::Mine ? Fact::Mine
                                              : Fact::Unknown;
    }

    const Odds& odds() {
        if (!odds_)
            odds_ = tracker_ != nullptr ? odds_of(shown_, *tracker_, effort_) : odds_of(shown_, effort_);
        if (effort_.cancelled()) throw Cancelled{};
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

    Proof proof_of(Conclusion conclusion) {
        if (fact(conclusion.cell) != Fact::Unknown) return prover_.by_rules(conclusion.cell);
        std::optional<Proof> proof = prover_.by_search(conclusion);
        if (!proof) proof = prover_.by_count(conclusion);
        return proof ? std::move(*proof) : prover_.by_everything(conclusion);
    }

    // Takes the right flags as known, and returns the plainest wrong one nearby, if there is one.
    Pointer check_flags() {
        std::vector<Pointer> doubtful;
        for_each_within(position_.grid, near_, reach, [&](Pointer cell) {
            if (position_.is_flagged(cell) && fact(cell) != Fact::Mine) doubtful.push_back(cell);
        });
        std::erase_if(doubtful, [&](Pointer cell) {
            return fact(cell) != Fact::Safe && fact_by_odds(cell) != Fact::Safe;
        });
        keep_best(doubtful, 1,
                  [&](Pointer cell) { return std::pair(fact(cell) != Fact::Safe, distance(cell)); });
        take_right_flags_as_known();
        return doubtful.empty() ? no_cell : doubtful.front();
    }

    // As far as has been worked out yet.
    void take_right_flags_as_known() {
        std::vector<Pointer> right;
        const auto weigh = [&](Pointer cell) {
            if (position_.is_flagged(cell) && cell != in_question_ &&
                (fact(cell) == Fact::Mine || (odds_ && odds_->certainty[cell] == Certainty::Mine)))
                right.push_back(cell);
        };
        if (odds_) {
            for_each_flag(position_, weigh);
        } else {
            std::ranges::for_each(prover_.known().decided(), weigh);
        }
        prover_.take_as_known(right);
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
        take_right_flags_as_known();
        std::optional<Proof> best = simplest_by_rules();
        if (best || safe.empty()) return best;

        std::size_t found = 0;
        for (const Pointer cell : safe) {
            std::optional<Proof> proof = prover_.by_search({cell, Fact::Safe});
            if (!proof) continue;
            keep_simpler(best, std::move(*proof));
            if (++found == shortlist) break;
        }
        return best ? best : proof_of({plainest_for_count(safe), Fact::Safe});
    }

    // The count is easiest to follow for a cell that touches no number.
    Pointer plainest_for_count(const std::vector<Pointer>& safe) const {
        return std::ranges::min(safe, {}, [&](Pointer cell) {
            return hidden_around(shown_, cell).size() < shown_.grid.neighbours(cell).size();
        });
    }

    Advice hint(Proof proof) const {
        const bool is_flagged = shown_.is_flagged(proof.cell);
        Advice advice{.kind = is_flagged ? Advice::Kind::WrongFlag : Advice::Kind::SafeCell,
                      .look_at = is_flagged ? std::vector{proof.cell} : proof.pattern_cells,
                      .cell = proof.cell,
                      .is_flagged = is_flagged};
        advice.hint = std::move(proof);
        return advice;
    }

    Advice guess() {
        if (!odds().exact) return {Advice::Kind::TooHard};
        const Pointer cell = best_move(shown_, FirstClick::Safe, effort_);
        if (effort_.cancelled()) throw Cancelled{};
        return {Advice::Kind::Guess, {cell}, cell, odds().probability[cell], shown_.is_flagged(cell)};
    }

    void warn_of_spare_flags(Advice& advice) const {
        Pointer nearest = no_cell;
        for_each_within(position_.grid, near_, reach, [&](Pointer clue) {
            if (!is_number(position_, clue) || (nearest != no_cell && distance(clue) >= distance(nearest)))
                return;
            std::vector<Pointer> suspects;
            for (const Pointer cell : position_.grid.neighbours(clue)) {
                if (position_.is_flagged(cell) && fact(cell) != Fact::Mine) suspects.push_back(cell);
            }
            if (suspects.empty() || std::ssize(suspects) <= prover_.known().remainder(clue).mines) return;
            nearest = clue;
            advice.suspect_flags = suspects;
            advice.overflagged_number = shown_.tiles[clue];
        });
    }

    const Position& shown_;
    Pointer near_;
    const Effort& effort_;
    Tracker* tracker_;
    Prover prover_;
    const Position& position_;       // Less the flags that are taken as known.
    Pointer in_question_ = no_cell;  // A flag here cannot be its own proof.
    std::optional<Odds> odds_;
};

// A corner is the likeliest to open up some room.
Advice first_advice(const Position& position, FirstCell first_cell) {
    const Grid grid = position.grid;
    const std::array corners{0, grid.width - 1, grid.cells() - grid.width, grid.cells() - 1};
    const Pointer corner =
        *std::ranges::min_element(corners, {}, [&](Pointer cell) { return position.is_flagged(cell); });
    const bool is_safe = first_cell == FirstCell::Guaranteed || position.mines == 0;
    return {is_safe ? Advice::Kind::FirstMove : Advice::Kind::Guess,
            {corner},
            corner,
            is_safe ? 0 : static_cast<double>(position.mines) / grid.cells(),
            position.is_flagged(corner)};
}

std::optional<Proof> unless_cancelled(const auto& work) {
    try {
        return work();
    } catch (const Cancelled&) {
        return std::nullopt;
    }
}

Advice advice_for(const Position& position, Pointer near, const Effort& effort, FirstCell first_cell,
                  Tracker* tracker) {
    if (std::ranges::all_of(position.tiles, [](std::uint8_t tile) { return tile >= Position::hidden; }))
        return first_advice(position, first_cell);
    if (!position.grid.contains(near)) near = position.grid.centre();
    try {
        return Adviser(position, near, effort, tracker).advise();
    } catch (const Cancelled&) {
        return {Advice::Kind::TooHard};
    }
}

}  // namespace
}  // namespace coach

Advice advise(const Position& position, Pointer near, const Effort& effort, FirstCell first_cell) {
    return coach::advice_for(position, near, effort, first_cell, nullptr);
}

Advice advise(const Position& position, Tracker& tracker, Pointer near, const Effort& effort,
              FirstCell first_cell) {
    return coach::advice_for(position, near, effort, first_cell, &tracker);
}

std::optional<Proof> simplest_proof(const Position& position, Pointer near, const Effort& effort) {
    return coach::unless_cancelled(
        [&] { return coach::Adviser(position, near, effort).simplest_despite_flags(); });
}

std::optional<Proof> prove(const Position& position, Pointer cell, const Effort& effort) {
    if (!position.grid.contains(cell) || position.is_open(cell)) return std::nullopt;
    return coach::unless_cancelled([&] { return coach::Adviser(position, cell, effort).prove(); });
}

Grounds grounds_of(const Position& position, const Proof& proof) {
    if (!coach::has_flags(position)) return {proof.clues, proof.rests_on_count()};
    const Position bare = coach::without_flags(position);
    if (const std::optional<Proof> whole = prove(bare, proof.cell))
        return {whole->clues, whole->rests_on_count()};
    // Past the budget, and further from the flags' numbers than prove() reads.
    const coach::Conclusion conclusion{proof.cell, proof.is_mine ? coach::Fact::Mine : coach::Fact::Safe};
    return {coach::Prover(bare, {}).by_everything(conclusion).clues, true};
}

}  // namespace mines
