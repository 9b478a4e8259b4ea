#pragma once

#include "solver/coach/bounds.hpp"
#include "solver/coach/plain_mines.hpp"
#include "solver/coach/proof.hpp"

namespace mines::coach {

// More deductions than this that lead up to the mine count are told as one step.
inline constexpr std::size_t most_told = 3;

// What the mine count has to settle once the deductions are made.
struct Reckoning {
    std::vector<Pointer> clues;    // The numbers that still touch undecided cells,
    std::vector<Pointer> touched;  // those cells,
    std::vector<Pointer> others;   // and every other undecided cell.
    int mines_left = 0;
    std::vector<int> totals;         // What `touched` can hold; empty past the budget.
    std::vector<int> denied_totals;  // The same with the conclusion denied, and its cell counted in.
};

// Puts a deducer's reasoning into steps. `shown` is its position before right flags were subtracted.
class Narrator {
public:
    Narrator(const Deducer& known, const Position& shown, Conclusion conclusion)
        : known_(known), shown_(shown), conclusion_(conclusion) {}

    // `chain` is a trace. If it assumes the conclusion's opposite, it ends in a contradiction.
    void tell(std::span<const int> chain);
    void tell_bounds(std::span<const Bound> bounds);
    // For a conclusion that only trying every case shows.
    void tell_cases(const Clues& clues, ProofStep::Kind kind);
    // In place of tell(): `plain` and `chain` lead up to the count.
    void tell_count(const PlainMines& plain, std::span<const int> chain, const Reckoning& reckoning);

    std::vector<ProofStep> steps() && { return std::move(steps_); }

private:
    using Kind = ProofStep::Kind;

    int unflagged_mines(Pointer clue) const { return known_.position().tiles[clue]; }
    ProofStep about(Kind kind, Pointer clue, const Neighbours& given_mines,
                    const Neighbours& given_safe) const;
    ProofStep showing(Kind kind, Fact fact) const;
    void cite(ProofStep& step, const Clues& clues) const;
    void add(ProofStep step);
    void keep_group(Group group);
    void tell_single(const Deduction& deduction, const Roles& parts);
    void tell_pair(const Deduction& pair, const Roles& parts, const std::vector<Pointer>& used);
    void name_pair(const Deduction& pair);
    void tell_bound(const Bound& bound);
    void tell_pair_floor(const Deduction& pair, const Roles& parts);
    void tell_contradiction(const Deduction& deduction, const Roles& parts);
    void tell_mines_left(const PlainMines& plain, std::span<const int> chain, int mines_left);
    bool tell_other_cells(const Reckoning& reckoning);
    void tell_miscount(const Reckoning& reckoning);

    const Deducer& known_;
    const Position& shown_;
    Conclusion conclusion_;
    bool supposing_ = false;
    std::vector<Group> groups_;
    std::vector<ProofStep> steps_;
};

}  // namespace mines::coach
