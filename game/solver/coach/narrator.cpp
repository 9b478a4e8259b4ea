#include "solver/coach/narrator.hpp"

#include <fmt/core.h>

#include <cctype>

#include "solver/coach/naming.hpp"

namespace mines::coach {
namespace {

std::string_view others_are_safe(int cells) {
    return cells == 1 ? "its other neighbour is safe" : "its other neighbours are safe";
}

std::string_view leaving_out(const Neighbours& safe) {
    return safe.size() == 0   ? ""
           : safe.size() == 1 ? "leaving out the safe cell, "
                              : "leaving out the safe cells, ";
}

std::string at_most(int mines) { return (mines == 0 ? "" : "at most ") + counted(mines, "mine"); }

std::string name_sentence(const Shape& shape) {
    if (shape.pattern == Pattern::Pair) return "";
    const bool is_part = shape.cells.size() > 2;
    return fmt::format(" {} {}{} pattern.",
                       shape.is_reduced ? "Once you subtract known mines, this is" : "This is",
                       is_part ? "part of a " : "the ", name_of(shape.pattern));
}

}  // namespace

void Narrator::add(ProofStep step, std::string_view sentence) {
    step.sentence = sentence;
    step.sentence.front() = static_cast<char>(std::toupper(sentence.front()));
    step.supposed |= supposing_;
    steps_.push_back(std::move(step));
}

ProofStep Narrator::showing(Fact fact) const {
    ProofStep step;
    (fact == Fact::Mine ? step.mines : step.safe) = {claim_.cell};
    return step;
}

void Narrator::tell_mines(Pointer clue, const Roles& parts) {
    add({.clues = {clue}, .given_safe = listed(parts.given_safe), .mines = listed(parts.mines)},
        fmt::format("{}{} has only {}, so {}{}.", leaving_out(parts.given_safe), voice_.number(clue),
                    counted(number(clue), "unopened neighbour"), all_are_mines(number(clue)),
                    voice_.namely(parts.mines)));
}

void Narrator::tell_safe(Pointer clue, const Roles& parts) {
    const std::string reason = number(clue) == 0
                                   ? "touches no mines, so all its neighbours are safe"
                                   : fmt::format("already touches {}, so {}",
                                                 number(clue) == 1 ? "a mine" : counted(number(clue), "mine"),
                                                 others_are_safe(parts.safe.size()));
    add({.clues = {clue}, .given_mines = listed(parts.given_mines), .safe = listed(parts.safe)},
        fmt::format("{} {}{}.", voice_.number(clue), reason, voice_.namely(parts.safe)));
}

void Narrator::tell_floor(const Bound& bound) {
    const int outside = number(bound.clue) - bound.mines;
    const std::string group = voice_.group(bound.inside);
    const std::string claim =
        outside == 0 ? fmt::format("must have its {} in {}",
                                   bound.mines == 1 ? "mine" : counted(bound.mines, "mine"), group)
                     : fmt::format("has room for only {} outside {}, so it has at least {} inside",
                                   counted(outside, "mine"), group, spelled(bound.mines));
    add({.clues = {bound.clue}, .outlined = listed(bound.inside), .given_safe = listed(bound.given)},
        fmt::format("{}{}{} {}.", bound.bounded.size() > 0 ? "That means " : "", leaving_out(bound.given),
                    voice_.number(bound.clue), claim));
}

void Narrator::tell_ceiling(const Bound& bound) {
    const std::string outside = counted(number(bound.clue) - bound.mines, "mine");
    const bool builds_on_others = bound.bounded.size() > 0;
    std::string reason;
    if (bound.given.size() > 0) reason = fmt::format("already touches {}, so it ", outside);
    if (builds_on_others) reason = fmt::format("has at least {} elsewhere, so it ", outside);
    add({.clues = {bound.clue}, .outlined = listed(bound.inside), .given_mines = listed(bound.given)},
        fmt::format("{}{} {}allows {} in {}.", builds_on_others ? "That means " : "",
                    voice_.number(bound.clue), reason, at_most(bound.mines), voice_.group(bound.inside)));
}

void Narrator::tell_bounds(std::span<const Bound> bounds) {
    for (const Bound& bound : bounds.first(bounds.size() - 1)) {
        if (bound.is_floor) {
            tell_floor(bound);
        } else {
            tell_ceiling(bound);
        }
    }
    const Bound& last = bounds.back();
    ProofStep step{.clues = {last.clue}, .outlined = listed(last.bounded)};
    (last.is_floor ? step.given_safe : step.given_mines) = listed(last.given);
    std::vector<Pointer>& shown = last.is_floor ? step.mines : step.safe;
    const Constraint rest = known_.remainder(last.clue);
    std::ranges::copy_if(rest.cells, std::back_inserter(shown),
                         [&](Pointer cell) { return !holds(last.bounded, cell); });
    const auto others = static_cast<int>(shown.size());
    const std::string outcome =
        last.is_floor ? fmt::format("{} from {}. It needs {} more and has just {} left, so {}",
                                    at_most(rest.mines - others), voice_.group(last.bounded), spelled(others),
                                    counted(others, "undecided neighbour"), all_are_mines(others))
                      : fmt::format("{} from {}. That is all it {}needs, so {}", counted(rest.mines, "mine"),
                                    voice_.group(last.bounded), last.given.size() > 0 ? "still " : "",
                                    others_are_safe(others));
    add(step, fmt::format("So {} gets {}{}.", voice_.number(last.clue), outcome, voice_.namely(shown)));
}

void Narrator::tell_pair_floor(const Deduction& pair, const Roles& parts) {
    tell_floor({.clue = pair.rich,
                .is_floor = true,
                .mines = number(pair.rich) - parts.mines.size(),
                .inside = parts.shared,
                .given = parts.given_safe});
}

// Tells only the half of the pair's result that the proof goes on to use.
void Narrator::tell_pair(const Deduction& pair, const Roles& parts, const std::vector<Pointer>& used) {
    const auto is_used = [&](Pointer cell) {
        return std::ranges::binary_search(used, cell) && &known_.deductions()[known_.reason(cell)] == &pair;
    };
    const int given = parts.given_mines.size();
    const int inside = number(pair.poor) - given;
    if (std::ranges::any_of(parts.safe, is_used)) {
        tell_pair_floor(pair, parts);
        std::string enough = inside == 1 ? "That mine is" : "Those mines are";
        if (given > 0)
            enough = fmt::format("With the {} it already touches, that is",
                                 given == 1 ? "mine" : counted(given, "mine"));
        add({.clues = {pair.poor},
             .outlined = listed(parts.shared),
             .given_mines = listed(parts.given_mines),
             .safe = listed(parts.safe)},
            fmt::format("{} touches those cells too. {} all it needs, so {}{}.", voice_.number(pair.poor),
                        enough, others_are_safe(parts.safe.size()), voice_.namely(parts.safe)));
    } else {
        tell_ceiling(
            {.clue = pair.poor, .mines = inside, .inside = parts.shared, .given = parts.given_mines});
    }
    if (std::ranges::any_of(parts.mines, is_used)) {
        const int own = parts.mines.size();
        add({.clues = {pair.rich},
             .outlined = listed(parts.shared),
             .given_safe = listed(parts.given_safe),
             .mines = listed(parts.mines)},
            fmt::format("{} gets only {} from those cells and needs {} more. It has just {}{}, so {}{}.",
                        voice_.number(pair.rich), counted(inside, "mine"), spelled(own),
                        counted(own, "other unopened neighbour"),
                        parts.given_safe.size() > 0 ? " not known to be safe" : "", all_are_mines(own),
                        voice_.namely(parts.mines)));
    }
    if (!supposing_) steps_.back().sentence += name_sentence(shape_of(known_, pair));
}

void Narrator::tell_contradiction(const Deduction& deduction, const Roles& parts) {
    if (deduction.poor == no_cell) {
        const int room = parts.mines.size();
        add({.clues = {deduction.rich}, .given_safe = listed(parts.given_safe)},
            fmt::format("But now {} has {}.", voice_.number(deduction.rich),
                        room == 0 ? "no room for a mine" : "room for only " + counted(room, "mine")));
    } else {
        int mines = parts.given_mines.size();
        if (deduction.is_pair()) {
            tell_pair_floor(deduction, parts);
            mines += number(deduction.rich) - parts.mines.size();
        }
        add({.clues = {deduction.poor},
             .outlined = listed(parts.shared),
             .given_mines = listed(parts.given_mines)},
            fmt::format("But now {} touches {}.", voice_.number(deduction.poor), counted(mines, "mine")));
    }
    supposing_ = false;
    add(showing(claim_.fact),
        fmt::format("That cannot be, so {} is {}.", voice_.cell(claim_.cell), name_of(claim_.fact)));
}

void Narrator::tell(std::span<const int> chain) {
    // The last deduction of a direct proof is used for the claim; before a search or a count, any may be.
    std::vector<Pointer> used{claim_.cell};
    if (known_.fact(claim_.cell) == Fact::Unknown)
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
        } else if (deduction.rich != no_cell) {
            tell_mines(deduction.rich, parts);
        } else if (deduction.poor != no_cell) {
            tell_safe(deduction.poor, parts);
        } else {
            supposing_ = true;
            add(showing(claim_.opposite()), fmt::format("Suppose that {} were {}.", voice_.cell(claim_.cell),
                                                        name_of(claim_.opposite())));
        }
    }
}

void Narrator::tell_cases(const Clues& clues, bool uses_mine_count) {
    ProofStep step = showing(claim_.fact);
    step.clues = clues;
    for (const Pointer clue : clues) {
        for (const Pointer cell : hidden_around(known_.position(), clue)) {
            const Fact fact = known_.fact(cell);
            (fact == Fact::Unknown ? step.outlined
             : fact == Fact::Mine  ? step.given_mines
                                   : step.given_safe)
                .push_back(cell);
        }
    }
    for (auto* cells : {&step.outlined, &step.given_mines, &step.given_safe}) sort_unique(*cells);
    add(step, fmt::format("Try each way of placing mines in {} that fits {}{}: in every one, {} is {}.",
                          voice_.group(step.outlined), voice_.numbers(clues),
                          uses_mine_count ? " and the mine count" : "", voice_.cell(claim_.cell),
                          name_of(claim_.fact)));
}

}  // namespace mines::coach
