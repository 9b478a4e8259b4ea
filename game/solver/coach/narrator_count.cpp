// The narrator's steps about the mine count.
#include "solver/coach/narrator.hpp"

namespace mines::coach {

void Narrator::tell_mines_left(const PlainMines& plain, std::span<const int> chain, int mines_left) {
    ProofStep found{.kind = Kind::Findings};
    for (const Pointer cell : known_.decided())
        (known_.fact(cell) == Fact::Mine ? found.mines : found.safe).push_back(cell);
    std::ranges::sort(found.mines);
    found.mines = merged(found.mines, plain.mines);
    ProofStep counter{.kind = Kind::Counter, .count = mines_left, .given_mines = found.mines};

    // Without flags, an Expert board has nearly a hundred mines to account for. Nobody wants a step for each.
    if (plain.clues.empty() && chain.size() <= most_told) {
        tell(chain);
    } else {
        Clues clues = clues_of(known_, chain);
        sort_unique(clues);
        cite(found, merged(clues, plain.clues));
        add(std::move(found));
    }

    const Position& position = known_.position();
    for_each_flag(position, [&](Pointer flag) { counter.outlined.push_back(flag); });
    counter.number = position.mines - static_cast<int>(counter.outlined.size());
    counter.known_mines = shown_.mines - counter.number;
    groups_.clear();
    add(std::move(counter));
}

// The usual case: the numbers take every mine that is left, or leave enough to fill all other cells.
bool Narrator::tell_other_cells(const Reckoning& reckoning) {
    const auto& [clues, touched, others, mines_left, totals, denied_totals] = reckoning;
    if (totals.empty() || holds(touched, conclusion_.cell)) return false;
    const bool is_safe = conclusion_.fact == Fact::Safe;
    const int taken = is_safe ? totals.front() : totals.back();
    if (mines_left - taken != (is_safe ? 0 : std::ssize(others))) return false;

    if (!clues.empty()) {
        ProofStep total{.kind = Kind::Total, .count = taken, .outlined = touched};
        cite(total, clues);
        const Group::Bound bound = is_safe ? Group::Bound::AtLeast : Group::Bound::AtMost;
        keep_group({touched, totals.size() == 1 ? Group::Bound::Exactly : bound, taken});
        add(std::move(total));
    }
    ProofStep rest{.kind = is_safe ? Kind::RestSafe : Kind::RestMines, .outlined = touched};
    (is_safe ? rest.safe : rest.mines) = others;
    add(std::move(rest));
    return true;
}

void Narrator::tell_miscount(const Reckoning& reckoning) {
    const auto& [clues, touched, others, mines_left, totals, denied_totals] = reckoning;
    const int free_cells = static_cast<int>(others.size()) - holds(others, conclusion_.cell);
    ProofStep denial = showing(Kind::MissesCount, conclusion_.opposite());
    denial.count = mines_left;
    if (!denied_totals.empty() && denied_totals.front() > mines_left) {
        denial.kind = Kind::TakesTooMany;
        denial.count = denied_totals.front();
    } else if (!denied_totals.empty() && denied_totals.back() + free_cells < mines_left) {
        denial.kind = Kind::TakesTooFew;
        denial.count = denied_totals.back() + free_cells;
    }
    cite(denial, clues);
    denial.outlined = touched;
    denial.supposed = true;
    add(std::move(denial));
    add(showing(Kind::Refuted, conclusion_.fact));
}

void Narrator::tell_count(const PlainMines& plain, std::span<const int> chain, const Reckoning& reckoning) {
    tell_mines_left(plain, chain, reckoning.mines_left);
    if (!tell_other_cells(reckoning)) tell_miscount(reckoning);
}

}  // namespace mines::coach
