#pragma once

#include "solver/coach/bounds.hpp"
#include "solver/coach/proof.hpp"
#include "solver/coach/wording.hpp"

namespace mines::coach {

// What the mine count has to settle once the deductions are made.
struct Reckoning {
    std::vector<Pointer> clues;    // The numbers that still touch undecided cells,
    std::vector<Pointer> touched;  // those cells,
    std::vector<Pointer> others;   // and every other undecided cell.
    int mines_left = 0;
    std::vector<int> totals;         // What `touched` can hold; empty past the budget.
    std::vector<int> denied_totals;  // The same with the claim denied, and its cell counted in.
};

// Puts a deducer's reasoning into steps and sentences.
class Narrator {
public:
    Narrator(const Deducer& known, Claim claim, Voice voice) : known_(known), claim_(claim), voice_(voice) {}

    // `chain` is a trace. If it assumes the claim's opposite, it ends in a contradiction.
    void tell(std::span<const int> chain);
    void tell_bounds(std::span<const Bound> bounds);
    // For a claim that only trying every case shows.
    void tell_cases(const Clues& clues, bool uses_mine_count);
    // In place of tell(): `chain` leads up to the count.
    void tell_count(std::span<const int> chain, const Reckoning& reckoning);

    std::vector<ProofStep> steps() && { return std::move(steps_); }

private:
    int number(Pointer clue) const { return known_.position().tiles[clue]; }
    void add(ProofStep step, std::string_view sentence);
    ProofStep showing(Fact fact) const;
    void tell_mines(Pointer clue, const Roles& parts);
    void tell_safe(Pointer clue, const Roles& parts);
    void tell_pair(const Deduction& pair, const Roles& parts, const std::vector<Pointer>& used);
    void tell_floor(const Bound& bound);
    void tell_ceiling(const Bound& bound);
    void tell_pair_floor(const Deduction& pair, const Roles& parts);
    void tell_contradiction(const Deduction& deduction, const Roles& parts);
    void tell_known_mines(std::span<const int> chain, int mines_left);
    bool tell_other_cells(const Reckoning& reckoning);
    void tell_miscount(const Reckoning& reckoning);

    const Deducer& known_;
    Claim claim_;
    Voice voice_;
    bool supposing_ = false;
    std::vector<ProofStep> steps_;
};

constexpr std::string_view name_of(Fact fact) { return fact == Fact::Mine ? "a mine" : "safe"; }

}  // namespace mines::coach
