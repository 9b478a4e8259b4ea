#include "solver/coach/narrator.hpp"

#include "solver/coach/naming.hpp"

namespace mines::coach {

ProofStep Narrator::about(Kind kind, Pointer clue, const Neighbours& given_mines,
                          const Neighbours& given_safe) const {
    ProofStep step{.kind = kind, .given_mines = listed(given_mines), .given_safe = listed(given_safe)};
    cite(step, {clue});
    step.known_mines = static_cast<int>(step.given_mines.size());
    return step;
}

ProofStep Narrator::showing(Kind kind, Fact fact) const {
    ProofStep step{.kind = kind};
    (fact == Fact::Mine ? step.mines : step.safe) = {conclusion_.cell};
    return step;
}

// With the right flags that the numbers touch.
void Narrator::cite(ProofStep& step, const Clues& clues) const {
    step.clues = clues;
    if (clues.size() == 1) step.number = shown_.tiles[clues.front()];
    for (const Pointer clue : clues) {
        if (shown_.tiles[clue] == unflagged_mines(clue)) continue;
        for (const Pointer cell : shown_.grid.neighbours(clue)) {
            if (known_.position().tiles[cell] == subtracted_mine) step.given_mines.push_back(cell);
        }
    }
    sort_unique(step.given_mines);
}

void Narrator::add(ProofStep step) {
    step.supposed |= supposing_;
    step.groups = groups_;
    steps_.push_back(std::move(step));
}

// Cells get one label: the latest, or "exactly" where a floor and a ceiling meet.
void Narrator::keep_group(Group group) {
    const auto earlier = std::ranges::find(groups_, group.cells, &Group::cells);
    if (earlier != groups_.end()) {
        if (earlier->mines == group.mines && earlier->bound != group.bound)
            group.bound = Group::Bound::Exactly;
        groups_.erase(earlier);
    }
    groups_.push_back(std::move(group));
}

void Narrator::tell_single(const Deduction& deduction, const Roles& parts) {
    const Kind kind = deduction.rich == no_cell ? Kind::AllSafe : Kind::AllMines;
    ProofStep step =
        about(kind, std::max(deduction.rich, deduction.poor), parts.given_mines, parts.given_safe);
    step.mines = listed(parts.mines);
    step.safe = listed(parts.safe);
    add(std::move(step));
}

void Narrator::tell_bound(const Bound& bound) {
    ProofStep step = bound.is_floor ? about(Kind::AtLeast, bound.clue, {}, bound.given)
                                    : about(Kind::AtMost, bound.clue, bound.given, {});
    step.count = bound.mines;
    step.outlined = listed(bound.inside);
    step.follows_on = bound.bounded.size() > 0;
    if (bound.is_floor && bound.mines == bound.inside.size()) step.mines = step.outlined;
    if (!bound.is_floor && bound.mines == 0) step.safe = step.outlined;
    const Group::Bound side = bound.is_floor ? Group::Bound::AtLeast : Group::Bound::AtMost;
    keep_group(
        {step.outlined, step.mines.empty() && step.safe.empty() ? side : Group::Bound::Exactly, bound.mines});
    add(std::move(step));
}

void Narrator::tell_bounds(std::span<const Bound> bounds) {
    for (const Bound& bound : bounds.first(bounds.size() - 1)) tell_bound(bound);
    const Bound& last = bounds.back();
    ProofStep step = last.is_floor ? about(Kind::GroupIsShort, last.clue, {}, last.given)
                                   : about(Kind::GroupIsEnough, last.clue, last.given, {});
    step.outlined = listed(last.bounded);
    std::ranges::sort(step.outlined);
    std::vector<Pointer>& decided = last.is_floor ? step.mines : step.safe;
    for (const Pointer cell : hidden_around(known_.position(), last.clue)) {
        if (!holds(last.bounded, cell) && !holds(last.given, cell)) decided.push_back(cell);
    }
    step.count = step.number - step.known_mines - static_cast<int>(step.mines.size());
    add(std::move(step));
}

void Narrator::tell_pair_floor(const Deduction& pair, const Roles& parts) {
    tell_bound({.clue = pair.rich,
                .is_floor = true,
                .mines = unflagged_mines(pair.rich) - parts.mines.size(),
                .inside = parts.shared,
                .given = parts.given_safe});
}

// Tells only the half of the pair's result that the proof goes on to use.
void Narrator::tell_pair(const Deduction& pair, const Roles& parts, const std::vector<Pointer>& used) {
    const auto is_used = [&](Pointer cell) {
        return std::ranges::binary_search(used, cell) && &known_.deductions()[known_.reason(cell)] == &pair;
    };
    const int inside = unflagged_mines(pair.poor) - parts.given_mines.size();
    if (std::ranges::any_of(parts.safe, is_used)) {
        tell_pair_floor(pair, parts);
        ProofStep step = about(Kind::GroupIsEnough, pair.poor, parts.given_mines, {});
        step.count = inside;
        step.outlined = listed(parts.shared);
        step.safe = listed(parts.safe);
        add(std::move(step));
    } else {
        tell_bound({.clue = pair.poor, .mines = inside, .inside = parts.shared, .given = parts.given_mines});
    }
    if (std::ranges::any_of(parts.mines, is_used)) {
        ProofStep step = about(Kind::GroupIsShort, pair.rich, {}, parts.given_safe);
        step.count = inside;
        step.outlined = listed(parts.shared);
        step.mines = listed(parts.mines);
        keep_group({step.outlined, Group::Bound::AtMost, inside});
        add(std::move(step));
    }
    if (!supposing_) name_pair(pair);
}

// Players subtract plain mines without a thought, so the name may count on some that no step has shown.
void Narrator::name_pair(const Deduction& pair) {
    ProofStep& step = steps_.back();
    const auto is_plain = [&](Pointer cell) { return is_plain_mine(known_.position(), cell); };
    // The name would subtract the very mine that the step finds.
    if (std::ranges::any_of(step.mines, is_plain)) return;
    step.named = named_pattern(known_, pair, shown_);
    if (!step.named) return;
    for (const PatternNumber& number : step.named->numbers) {
        for (const Pointer cell : hidden_around(shown_, number.cell)) {
            if (known_.position().tiles[cell] == subtracted_mine || is_plain(cell))
                step.given_mines.push_back(cell);
        }
    }
    sort_unique(step.given_mines);
}

void Narrator::tell_contradiction(const Deduction& deduction, const Roles& parts) {
    if (deduction.poor == no_cell) {
        ProofStep step = about(Kind::NoRoom, deduction.rich, {}, parts.given_safe);
        step.count = parts.mines.size();
        add(std::move(step));
    } else {
        ProofStep step = about(Kind::Overfull, deduction.poor, parts.given_mines, {});
        step.count = step.known_mines;
        step.outlined = listed(parts.shared);
        if (deduction.is_pair()) {
            tell_pair_floor(deduction, parts);
            step.count += steps_.back().count;
        }
        add(std::move(step));
    }
    supposing_ = false;
    groups_.clear();
    add(showing(Kind::Refuted, conclusion_.fact));
}

void Narrator::tell(std::span<const int> chain) {
    // The last deduction of a direct proof is used for the conclusion; before a search or a count, any may
    // be.
    std::vector<Pointer> used{conclusion_.cell};
    if (known_.fact(conclusion_.cell) == Fact::Unknown)
        used.assign(known_.decided().begin(), known_.decided().end());
    for (const int index : chain) {
        const Roles parts = known_.roles(known_.deductions()[index]);
        used.insert(used.end(), parts.given_mines.begin(), parts.given_mines.end());
        used.insert(used.end(), parts.given_safe.begin(), parts.given_safe.end());
    }
    sort_unique(used);
    for (const int index : chain) {
        const Deduction& deduction = known_.deductions()[index];
        const Roles parts = known_.roles(deduction);
        if (supposing_ && index == chain.back()) {
            tell_contradiction(deduction, parts);
        } else if (deduction.is_pair()) {
            tell_pair(deduction, parts, used);
        } else if (deduction.is_assumed()) {
            supposing_ = true;
            add(showing(Kind::Suppose, conclusion_.opposite()));
        } else {
            tell_single(deduction, parts);
        }
    }
}

void Narrator::tell_cases(const Clues& clues, Kind kind) {
    ProofStep step = showing(kind, conclusion_.fact);
    for (const Pointer clue : clues) {
        for (const Pointer cell : hidden_around(known_.position(), clue)) {
            const Fact fact = known_.fact(cell);
            (fact == Fact::Unknown ? step.outlined
             : fact == Fact::Mine  ? step.given_mines
                                   : step.given_safe)
                .push_back(cell);
        }
    }
    for (auto* cells : {&step.outlined, &step.given_safe}) sort_unique(*cells);
    cite(step, clues);
    add(std::move(step));
}

}  // namespace mines::coach
