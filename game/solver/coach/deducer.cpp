#include "solver/coach/deducer.hpp"

#include <queue>

namespace mines::coach {

Deducer::Deducer(const Position& position, const Effort& effort)
    : position_(position), check_(effort), cells_(position.tiles.size()) {}

void Deducer::add_clue(Pointer cell) {
    if (cells_[cell].is_clue) return;
    cells_[cell].is_clue = true;
    clues_.push_back(cell);
    wake(cell);
}

void Deducer::notice_opened(Pointer cell) {
    if (fact(cell) == Fact::Unknown)
        position_.grid.for_each_neighbour(cell, [&](Pointer neighbour) { wake(neighbour); });
    // A number with nothing undecided around it will never have anything to say.
    if (remainder(cell).cells.size() > 0) add_clue(cell);
}

void Deducer::assume(Pointer cell, Fact fact) {
    if (cells_[cell].fact != Fact::Unknown) return;
    deductions_.emplace_back();
    decide(cell, fact);
}

void Deducer::forget_all() {
    for (std::vector<Pointer>* touched : {&clues_, &decided_, &singles_queue_, &pairs_queue_}) {
        for (const Pointer cell : *touched) cells_[cell] = {};
        touched->clear();
    }
    deductions_.clear();
}

void Deducer::wake(Pointer clue) {
    Cell& state = cells_[clue];
    if (!state.is_clue || state.awaits_single) return;
    state.awaits_single = true;
    singles_queue_.push_back(clue);
}

void Deducer::decide(Pointer cell, Fact fact) {
    if (cells_[cell].fact != Fact::Unknown) return;
    cells_[cell].fact = fact;
    cells_[cell].reason =
        (deductions_.size() - 1) & 0xffffffU;  // The largest board has fewer cells than this.
    decided_.push_back(cell);
    position_.grid.for_each_neighbour(cell, [&](Pointer neighbour) { wake(neighbour); });
}

Roles Deducer::roles(const Deduction& deduction) const {
    Roles parts;
    if (!deduction.is_pair()) {
        const bool is_rich = deduction.rich != no_cell;
        const Fact given = is_rich ? Fact::Safe : Fact::Mine;
        Neighbours& premises = is_rich ? parts.given_safe : parts.given_mines;
        Neighbours& results = is_rich ? parts.mines : parts.safe;
        for (const Pointer cell : hidden_around(position_, std::max(deduction.rich, deduction.poor)))
            (fact(cell) == given ? premises : results).add(cell);
        return parts;
    }
    const Neighbours of_rich = hidden_around(position_, deduction.rich);
    const Neighbours of_poor = hidden_around(position_, deduction.poor);
    for (const Pointer cell : of_rich) {
        Neighbours& own = fact(cell) == Fact::Safe ? parts.given_safe : parts.mines;
        (holds(of_poor, cell) ? parts.shared : own).add(cell);
    }
    for (const Pointer cell : of_poor) {
        if (!holds(parts.shared, cell)) (fact(cell) == Fact::Mine ? parts.given_mines : parts.safe).add(cell);
    }
    return parts;
}

Constraint Deducer::remainder(Pointer clue) const {
    Constraint rest{.mines = number(clue)};
    position_.grid.for_each_neighbour(clue, [&](Pointer cell) {
        if (position_.is_open(cell)) return;
        if (fact(cell) == Fact::Unknown) rest.cells.add(cell);
        rest.mines -= fact(cell) == Fact::Mine;
    });
    return rest;
}

// 0 when the rule applies, and below 0 at a contradiction.
int Deducer::slack(const Deduction& deduction, const Roles& parts) const {
    return parts.mines.size() - parts.given_mines.size() - (number(deduction.rich) - number(deduction.poor));
}

void Deducer::propose(Deduction deduction) {
    const Roles parts = roles(deduction);
    if (slack(deduction, parts) > 0) return;
    constexpr int highest_cost = 1'000'000;  // Shared premises count again, so long chains would overflow.
    deduction.cost = deduction.is_pair() ? pair_cost : 1;
    deduction.needs_safe_cells = parts.given_safe.size() > 0;
    for (const Neighbours* given : {&parts.given_mines, &parts.given_safe}) {
        Neighbours counted;
        for (const Pointer cell : *given) {
            if (holds(counted, reason(cell))) continue;
            counted.add(reason(cell));
            const Deduction& premise = deductions_[reason(cell)];
            deduction.cost = std::min(deduction.cost + premise.cost, highest_cost);
            deduction.needs_safe_cells |= premise.needs_safe_cells;
        }
    }
    proposals_.push_back(deduction);
}

void Deducer::propose_single(Pointer clue) {
    const Constraint rest = remainder(clue);
    Cell& state = cells_[clue];
    state.awaits_single = false;
    state.is_spent = rest.cells.size() == 0;
    if (state.is_spent && rest.mines == 0) return;
    if (rest.mines <= 0) {
        propose({.poor = clue});
    } else if (rest.mines >= rest.cells.size()) {
        propose({.rich = clue});
    } else if (!state.awaits_pairs) {
        state.awaits_pairs = true;
        pairs_queue_.push_back(clue);
    }
}

void Deducer::propose_pairs(Pointer clue) {
    cells_[clue].awaits_pairs = false;
    if (cells_[clue].is_spent) return;
    const Constraint rest = remainder(clue);
    for_each_within(position_.grid, clue, 2, [&](Pointer other) {
        const Cell state = cells_[other];
        // A number that is still waiting will meet this one in its own turn.
        if (other == clue || !state.is_clue || state.is_spent || state.awaits_pairs) return;
        const Constraint others = remainder(other);
        int shared = 0;
        for (const Pointer cell : others.cells) shared += holds(rest.cells, cell);
        const int excess = rest.mines - others.mines;
        const int own = rest.cells.size() - shared;
        const int others_own = others.cells.size() - shared;
        if (excess == 0 && own == 0 && others_own == 0) return;
        if (excess >= own) propose({clue, other});
        if (-excess >= others_own) propose({other, clue});
    });
}

bool Deducer::accept_proposals() {
    // Among equals, a high number goes first: it proves more mines at once, which shortens proofs.
    if (proposals_.size() > 1)
        std::ranges::stable_sort(proposals_, {}, [&](const Deduction& proposal) {
            return std::pair(proposal.cost, -number(proposal.rich));
        });
    for (const Deduction& proposal : proposals_) {
        check_.leave_if_cancelled();
        const Roles parts = roles(proposal);
        deductions_.push_back(proposal);
        if (slack(proposal, parts) < 0) return false;
        const std::size_t before = decided_.size();
        for (const Pointer cell : parts.mines) decide(cell, Fact::Mine);
        for (const Pointer cell : parts.safe) decide(cell, Fact::Safe);
        if (decided_.size() == before) deductions_.pop_back();
    }
    return true;
}

bool Deducer::run() {
    while (!singles_queue_.empty() || !pairs_queue_.empty()) {
        proposals_.clear();
        const bool tries_pairs = singles_queue_.empty();
        std::vector<Pointer>& queue = tries_pairs ? pairs_queue_ : singles_queue_;
        for (const Pointer clue : queue) {
            check_.leave_if_cancelled();
            tries_pairs ? propose_pairs(clue) : propose_single(clue);
        }
        queue.clear();
        if (!accept_proposals()) return false;
    }
    return true;
}

std::vector<int> Deducer::trace(std::vector<int> wanted) const {
    // Premises come before what they prove, so taking the latest first brings repeats together.
    std::priority_queue<int> waiting({}, std::move(wanted));
    std::vector<int> chain;
    while (!waiting.empty()) {
        const int index = waiting.top();
        waiting.pop();
        if (!chain.empty() && chain.back() == index) continue;
        chain.push_back(index);
        const Roles parts = roles(deductions_[index]);
        for (const Pointer cell : parts.given_mines) waiting.push(reason(cell));
        for (const Pointer cell : parts.given_safe) waiting.push(reason(cell));
    }
    std::ranges::reverse(chain);
    return chain;
}

}  // namespace mines::coach
