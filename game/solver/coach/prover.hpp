#pragma once

#include "solver/coach/clue_sets.hpp"
#include "solver/coach/proof.hpp"

namespace mines::coach {

// Makes minimal proofs about one position, by three means of rising difficulty. Any of them may throw
// Cancelled.
class Prover {
public:
    Prover(const Position& position, const std::stop_token& stop)
        : position_(position), known_(position, stop), scratch_(position, stop), budget_(stop) {}

    // Adds the numbers around a cell to what is known. Throws Error if they contradict each other.
    void read(Pointer centre, int radius);
    void read_all();
    const Deducer& known() const { return known_; }

    // For a cell that known() has decided.
    Proof by_rules(Pointer cell);
    // These two are for a cell that it has not. They are empty if the claim needs more, or past the budget.
    std::optional<Proof> by_search(Claim claim);
    std::optional<Proof> by_count(Claim claim);
    // The last resort, for a claim that odds_of() has proved: it cites every number and is not minimal.
    Proof by_everything(Claim claim);

private:
    Clues joined(Clues clues, const Clues& more) const;
    Proof minimal_proof(Clues clues, Claim claim);
    Proof begin(Clues clues, Claim claim);
    void restart(const Clues& clues);
    void explain_chain(Proof& proof, Claim claim);
    void name_pattern(Proof& proof, std::span<const int> chain) const;

    const Position& position_;
    Deducer known_;
    Deducer scratch_;  // Knows one proof's clues and no others.
    Budget budget_;
};

}  // namespace mines::coach
