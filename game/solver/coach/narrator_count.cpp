// The narrator's sentences about the mine count.
#include <fmt/core.h>

#include "solver/coach/narrator.hpp"

namespace mines::coach {

void Narrator::tell_known_mines(std::span<const int> chain, int mines_left) {
    ProofStep found;
    for (const Pointer cell : known_.decided())
        (known_.fact(cell) == Fact::Mine ? found.mines : found.safe).push_back(cell);
    std::ranges::sort(found.mines);
    const int mines = known_.position().mines;
    const int known = mines - mines_left;

    // An Expert board has nearly a hundred mines to account for, and nobody wants a step for each.
    constexpr std::size_t most_told = 3;
    if (chain.size() <= most_told) {
        tell(chain);
    } else {
        found.clues = clues_of(known_, chain);
        sort_unique(found.clues);
        std::string finds = known > 0 ? counted(known, "mine") : "";
        if (known > 0 && !found.safe.empty()) finds += " and ";
        if (!found.safe.empty()) finds += counted(static_cast<int>(found.safe.size()), "safe cell");
        add(found,
            fmt::format("Taken one or two at a time, {} give away {}.", voice_.numbers(found.clues), finds));
    }
    const std::string total = fmt::format("The board has {} in all", counted(mines, "mine"));
    add({.given_mines = found.mines},
        known == 0        ? total + "."
        : mines_left == 0 ? total + ", so there are no more to find."
                          : fmt::format("{}. With {} found, {} left.", total, spelled(known),
                                        spelled(mines_left) + (mines_left == 1 ? " is" : " are")));
}

// The usual case: the numbers take every mine that is left, or leave enough to fill all other cells.
bool Narrator::tell_other_cells(const Reckoning& reckoning) {
    const auto& [clues, touched, others, mines_left, totals, denied_totals] = reckoning;
    if (totals.empty() || holds(touched, claim_.cell)) return false;
    const bool is_safe = claim_.fact == Fact::Safe;
    const int taken = is_safe ? totals.front() : totals.back();
    const int spare = mines_left - taken;
    if (spare != (is_safe ? 0 : std::ssize(others))) return false;

    if (!clues.empty()) {
        const bool is_fixed = totals.size() == 1;
        add({.clues = clues, .outlined = touched},
            fmt::format("{}{} {} {} {} in {}.", is_fixed ? "" : "However the mines lie, ",
                        voice_.numbers(clues), clues.size() == 1 ? "puts" : "put",
                        is_fixed  ? "exactly"
                        : is_safe ? "at least"
                                  : "at most",
                        counted(taken, "mine"), voice_.group(touched)));
    }
    if (is_safe) {
        add({.outlined = touched, .safe = others},
            fmt::format("{} every other unopened cell is safe{}.",
                        clues.empty() ? "So" : "That leaves no mines for anywhere else, so",
                        voice_.namely(others)));
    } else {
        add({.outlined = touched, .mines = others},
            fmt::format("That leaves {} for just {}, so {}{}.", counted(spare, "mine"),
                        counted(spare, "other unopened cell"), all_are_mines(spare), voice_.namely(others)));
    }
    return true;
}

void Narrator::tell_miscount(const Reckoning& reckoning) {
    const auto& [clues, touched, others, mines_left, totals, denied_totals] = reckoning;
    const int free_cells = static_cast<int>(others.size()) - holds(others, claim_.cell);
    const std::string numbers = voice_.numbers(clues);
    std::string trouble =
        fmt::format("no way of fitting {} would use exactly {}", numbers, counted(mines_left, "mine"));
    if (!denied_totals.empty() && denied_totals.front() > mines_left) {
        trouble = fmt::format("fitting {} would take at least {}, which is too many", numbers,
                              counted(denied_totals.front(), "mine"));
    } else if (!denied_totals.empty() && denied_totals.back() + free_cells < mines_left) {
        trouble = fmt::format("fitting {} and filling every other cell would use only {}, which is too few",
                              numbers, counted(denied_totals.back() + free_cells, "mine"));
    }
    ProofStep denial = showing(claim_.opposite());
    denial.clues = clues;
    denial.outlined = touched;
    denial.supposed = true;
    add(denial,
        fmt::format("If {} were {}, {}.", voice_.cell(claim_.cell), name_of(claim_.opposite()), trouble));
    add(showing(claim_.fact), fmt::format("So {} is {}.", voice_.cell(claim_.cell), name_of(claim_.fact)));
}

void Narrator::tell_count(std::span<const int> chain, const Reckoning& reckoning) {
    tell_known_mines(chain, reckoning.mines_left);
    if (!tell_other_cells(reckoning)) tell_miscount(reckoning);
}

}  // namespace mines::coach
