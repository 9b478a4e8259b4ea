#pragma once

#include "solver/coach/plain_mines.hpp"
#include "solver/coach/proof.hpp"

namespace mines::coach {

// Makes minimal proofs about one position, by three means of rising difficulty. Any of them may throw
// Cancelled.
class Prover {
public:
    Prover(const Position& shown, const Effort& effort)
        : shown_(shown),
          effort_(effort),
          position_(shown),
          known_(position_, effort),
          scratch_(position_, effort),
          allowance_(effort) {}

    // Adds the numbers around a cell to what is known. Throws Error if they contradict each other.
    void read(Pointer centre, int radius);
    void read_all();
    // Takes provably right flags off their numbers and the mine count, so that proofs start from them.
    void take_as_known(std::span<const Pointer> flags);
    // What is shown, less those flags.
    const Position& position() const { return position_; }
    const Deducer& known() const { return known_; }

    // For a cell that known() has decided.
    Proof by_rules(Pointer cell);
    // These two are for a cell that it has not. They are empty if the conclusion needs more, or past the
    // budget.
    std::optional<Proof> by_search(Conclusion conclusion);
    std::optional<Proof> by_count(Conclusion conclusion);
    // The last resort, for a conclusion that odds_of() has proved: it cites every number and is not minimal.
    Proof by_everything(Conclusion conclusion);

private:
    std::optional<Proof> by_count_of_rest(Conclusion conclusion);
    void set_aside(const PlainMines& plain);
    void put_back(const PlainMines& plain);
    std::optional<Clues> clues_for_count(const Deducer& known, Conclusion conclusion);
    Proof count_proof(const Clues& clues, const PlainMines& plain, Conclusion conclusion);
    Clues joined(Clues clues, const Clues& more) const;
    Proof minimal_proof(Clues clues, Conclusion conclusion);
    Proof begin(Clues clues, Conclusion conclusion);
    void narrate(Proof& proof, Conclusion conclusion, const auto& story) const;
    void restart(const Clues& clues);
    void explain_chain(Proof& proof, Conclusion conclusion);

    const Position& shown_;
    Effort effort_;
    Position position_;
    Deducer known_;
    Deducer scratch_;  // Knows one proof's clues and no others.
    SearchAllowance allowance_;
};

}  // namespace mines::coach
