#include "solver/coach/prover.hpp"

#include <numeric>

#include "rules/error.hpp"
#include "rules/spec.hpp"
#include "solver/coach/naming.hpp"
#include "solver/coach/narrator.hpp"

namespace mines::coach {
namespace {

std::vector<int> every_deduction(const Deducer& known) {
    std::vector<int> chain(known.deductions().size());
    std::iota(chain.begin(), chain.end(), 0);
    return chain;
}

Clues unspent_clues(const Deducer& known) {
    Clues clues;
    std::ranges::copy_if(known.clues(), std::back_inserter(clues),
                         [&](Pointer clue) { return known.remainder(clue).cells.size() > 0; });
    return clues;
}

Reckoning reckon(const Deducer& known, Conclusion conclusion, SearchAllowance& allowance) {
    const Position& position = known.position();
    Reckoning reckoning{.clues = unspent_clues(known), .mines_left = position.mines};
    for (const Pointer cell : known.decided()) reckoning.mines_left -= known.fact(cell) == Fact::Mine;
    std::vector<Constraint> constraints;
    constraints.reserve(reckoning.clues.size());
    for (const Pointer clue : reckoning.clues) constraints.push_back(known.remainder(clue));
    reckoning.touched = cells_of(constraints);
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        if (!position.is_open(cell) && known.fact(cell) == Fact::Unknown &&
            !std::ranges::binary_search(reckoning.touched, cell))
            reckoning.others.push_back(cell);
    }
    reckoning.totals = possible_totals(constraints, allowance).value_or(std::vector<int>{});
    constraints.push_back(conclusion.denial());
    reckoning.denied_totals = possible_totals(constraints, allowance).value_or(std::vector<int>{});
    return reckoning;
}

}  // namespace

void Prover::read(Pointer centre, int radius) {
    for_each_within(position_.grid, centre, radius, [&](Pointer cell) {
        if (is_number(position_, cell)) known_.add_clue(cell);
    });
    if (known_.run()) return;
    const Deduction& last = known_.deductions().back();
    const Pointer clue = std::max(last.rich, last.poor);
    throw Error("the position is impossible: no mines can fit the {0} at ({1},{2}) and the numbers around it",
                int{shown_.tiles[clue]}, shown_.grid.x_of(clue), shown_.grid.y_of(clue));
}

void Prover::read_all() { read(0, max_side); }

void Prover::take_as_known(std::span<const Pointer> flags) {
    if (flags.empty()) return;
    const Clues clues(known_.clues().begin(), known_.clues().end());
    known_.forget_all();
    for (const Pointer flag : flags) subtract_mine(position_, flag);
    for (const Pointer clue : clues) known_.add_clue(clue);
    known_.run();
}

void Prover::narrate(Proof& proof, Conclusion conclusion, const auto& story) const {
    Narrator narrator(scratch_, shown_, conclusion);
    story(narrator);
    proof.steps = std::move(narrator).steps();
}

// Adds at the back, without repeats.
Clues Prover::joined(Clues clues, const Clues& more) const {
    std::vector<bool> present(position_.tiles.size());
    for (const Pointer clue : clues) present[clue] = true;
    for (const Pointer clue : more) {
        if (!present[clue]) clues.push_back(clue);
        present[clue] = true;
    }
    return clues;
}

Proof Prover::by_rules(Pointer cell) {
    return minimal_proof(joined({}, support_of(known_, {&cell, 1})), {cell, known_.fact(cell)});
}

std::optional<Proof> Prover::by_search(Conclusion conclusion) {
    constexpr int most_clues = 5000;
    const std::optional<Clues> around = search_around(known_, conclusion, most_clues, allowance_);
    if (!around) return std::nullopt;
    const Clues core = without_spares(known_, *around, conclusion, allowance_);
    std::vector<Pointer> cells;
    for (const Pointer clue : core)
        std::ranges::copy(hidden_around(position_, clue), std::back_inserter(cells));
    return minimal_proof(joined(core, support_of(known_, cells)), conclusion);
}

std::optional<Proof> Prover::by_count(Conclusion conclusion) {
    if (std::optional<Proof> proof = by_count_of_rest(conclusion)) return proof;
    read_all();
    if (known_.fact(conclusion.cell) != Fact::Unknown) return by_rules(conclusion.cell);
    const std::optional<Clues> clues = clues_for_count(known_, conclusion);
    if (!clues) return std::nullopt;
    return count_proof(*clues, {}, conclusion);
}

// A short cut that reasons only about what is left without the plain mines. It settles the usual cases,
// where the proof needs all of those or none.
std::optional<Proof> Prover::by_count_of_rest(Conclusion conclusion) {
    const PlainMines plain = plain_mines_of(position_, conclusion.cell, effort_);
    if (!plain.clues.empty() && plain.clues.size() <= most_told) return std::nullopt;
    set_aside(plain);
    restart(plain.rest);
    std::optional<Clues> clues;
    if (scratch_.fact(conclusion.cell) == Fact::Unknown) clues = clues_for_count(scratch_, conclusion);
    ++position_.mines;
    const bool needs_all = clues && !without_spares_by_count(position_, *clues, conclusion, allowance_);
    --position_.mines;
    put_back(plain);
    if (needs_all) return count_proof(*clues, plain, conclusion);
    if (clues) clues = without_spares_by_count(position_, *clues, conclusion, allowance_);
    if (!clues) return std::nullopt;
    return count_proof(*clues, {}, conclusion);
}

// Their numbers are left as they are, and must not be read meanwhile.
void Prover::set_aside(const PlainMines& plain) {
    for (const Pointer mine : plain.mines) position_.tiles[mine] = subtracted_mine;
    position_.mines -= static_cast<int>(plain.mines.size());
}

void Prover::put_back(const PlainMines& plain) {
    for (const Pointer mine : plain.mines) position_.tiles[mine] = shown_.tiles[mine];
    position_.mines += static_cast<int>(plain.mines.size());
}

std::optional<Clues> Prover::clues_for_count(const Deducer& known, Conclusion conclusion) {
    return without_spares_by_count(position_,
                                   joined(unspent_clues(known), clues_of(known, every_deduction(known))),
                                   conclusion, allowance_);
}

Proof Prover::count_proof(const Clues& clues, const PlainMines& plain, Conclusion conclusion) {
    set_aside(plain);
    Proof proof = begin(clues, conclusion);
    const Reckoning reckoning = reckon(scratch_, conclusion, allowance_);
    put_back(plain);
    proof.clues = merged(proof.clues, plain.clues);
    proof.pattern = Pattern::MineCount;
    proof.pattern_cells = reckoning.clues;
    const std::vector<int> chain = every_deduction(scratch_);
    narrate(proof, conclusion, [&](Narrator& narrator) { narrator.tell_count(plain, chain, reckoning); });
    return proof;
}

Proof Prover::by_everything(Conclusion conclusion) {
    read_all();
    scratch_.forget_all();
    Proof proof{.grid = position_.grid,
                .cell = conclusion.cell,
                .is_mine = conclusion.fact == Fact::Mine,
                .pattern = Pattern::Chain};
    std::ranges::copy_if(known_.clues(), std::back_inserter(proof.clues),
                         [&](Pointer clue) { return hidden_around(position_, clue).size() > 0; });
    std::ranges::sort(proof.clues);
    proof.pattern_cells = proof.clues;
    narrate(proof, conclusion,
            [&](Narrator& narrator) { narrator.tell_cases(proof.clues, ProofStep::Kind::CasesWithCount); });
    return proof;
}

void Prover::restart(const Clues& clues) {
    scratch_.forget_all();
    for (const Pointer clue : clues) scratch_.add_clue(clue);
    scratch_.run();
}

// Reasons afresh from the proof's own clues, so that its steps can use no others.
Proof Prover::begin(Clues clues, Conclusion conclusion) {
    std::ranges::sort(clues);
    restart(clues);
    return {.grid = position_.grid,
            .cell = conclusion.cell,
            .is_mine = conclusion.fact == Fact::Mine,
            .clues = std::move(clues)};
}

Proof Prover::minimal_proof(Clues clues, Conclusion conclusion) {
    scratch_.forget_all();
    Proof proof = begin(without_spares(scratch_, std::move(clues), conclusion, allowance_), conclusion);
    if (scratch_.fact(conclusion.cell) == Fact::Unknown) {
        explain_chain(proof, conclusion);
        return proof;
    }
    const std::vector<int> chain = scratch_.trace({scratch_.reason(conclusion.cell)});
    ChainPattern found = pattern_of(scratch_, chain, shown_);
    proof.pattern = found.pattern;
    proof.named = std::move(found.named);
    proof.pattern_cells = std::move(found.numbers);
    narrate(proof, conclusion, [&](Narrator& narrator) { narrator.tell(chain); });
    return proof;
}

// Takes the first of three tellings that works, from the easiest to follow to the hardest.
void Prover::explain_chain(Proof& proof, Conclusion conclusion) {
    proof.pattern = Pattern::Chain;
    proof.pattern_cells = unspent_clues(scratch_);
    const std::vector<Bound> bounds = bounds_for(scratch_, proof.pattern_cells, conclusion);
    if (!bounds.empty()) {
        std::vector<int> reasons;
        for (const Bound& bound : bounds) {
            for (const Pointer cell : bound.given) reasons.push_back(scratch_.reason(cell));
        }
        narrate(proof, conclusion, [&](Narrator& narrator) {
            narrator.tell(scratch_.trace(reasons));
            narrator.tell_bounds(bounds);
        });
        return;
    }
    scratch_.assume(conclusion.cell, conclusion.opposite());
    if (!scratch_.run()) {
        const std::vector<int> chain = scratch_.trace({static_cast<int>(scratch_.deductions().size()) - 1});
        narrate(proof, conclusion, [&](Narrator& narrator) { narrator.tell(chain); });
        return;
    }
    restart(proof.clues);
    narrate(proof, conclusion, [&](Narrator& narrator) {
        narrator.tell(every_deduction(scratch_));
        narrator.tell_cases(proof.pattern_cells, ProofStep::Kind::Cases);
    });
}

}  // namespace mines::coach
