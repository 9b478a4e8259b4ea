// Proofs against brute force.
#include <catch_adapter.hpp>
#include <map>
#include <set>

#include "solver/coach/hint.hpp"
#include "solver/odds/odds.hpp"
#include "support/brute_force.hpp"
#include "support/played_games.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

// Looks for mines that fit the given numbers, and the count if asked, yet contradict the proof.
class Sceptic {
public:
    Sceptic(const Position& position, const Proof& proof, std::vector<Pointer> clues, bool counts)
        : position_(position),
          clues_(std::move(clues)),
          counts_(counts),
          cells_{proof.cell},
          guess_(position.tiles.size(), undecided) {
        for (const Pointer clue : clues_) {
            for (const Pointer cell : position.grid.neighbours(clue)) {
                if (!position.is_open(cell) && std::ranges::count(cells_, cell) == 0) cells_.push_back(cell);
            }
        }
        for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
            if (position.is_open(cell)) guess_[cell] = 0;
        }
        guess_[proof.cell] = proof.is_mine ? 0 : 1;
    }

    bool finds_counterexample(std::size_t next = 1) {
        if (!std::ranges::all_of(clues_, [&](Pointer clue) { return allows(clue); })) return false;
        if (next == cells_.size()) {
            const auto spare = position_.mines - std::ranges::count(guess_, 1);
            return !counts_ || (spare >= 0 && spare <= std::ranges::count(guess_, undecided));
        }
        for (const int value : {0, 1}) {
            guess_[cells_[next]] = value;
            if (finds_counterexample(next + 1)) return true;
        }
        guess_[cells_[next]] = undecided;
        return false;
    }

private:
    static constexpr int undecided = 2;

    bool allows(Pointer clue) const {
        std::array<int, 3> around{};
        for (const Pointer cell : position_.grid.neighbours(clue)) ++around[guess_[cell]];
        return around[1] <= position_.tiles[clue] && position_.tiles[clue] <= around[1] + around[undecided];
    }

    const Position& position_;
    std::vector<Pointer> clues_;
    bool counts_;
    std::vector<Pointer> cells_;
    std::vector<int> guess_;
};

void check_grounds_are_minimal(const Position& position, const Proof& proof) {
    const auto holds = [&](const std::vector<Pointer>& clues, bool counts) {
        return !Sceptic(position, proof, clues, counts).finds_counterexample();
    };
    const Grounds grounds = grounds_of(position, proof);
    REQUIRE(std::ranges::all_of(grounds.clues, [&](Pointer clue) { return position.is_open(clue); }));
    REQUIRE(holds(grounds.clues, grounds.uses_mine_count));
    if (grounds.uses_mine_count) REQUIRE_FALSE(holds(grounds.clues, false));
    for (const Pointer dropped : grounds.clues) {
        std::vector<Pointer> rest = grounds.clues;
        std::erase(rest, dropped);
        REQUIRE_FALSE(holds(rest, grounds.uses_mine_count));
    }
}

// Steps light exactly the proof's clues, say only true things, and reach the cell. They use only right flags
// and what came before, and never prove a right flag again.
void check_steps(const Position& position, const Proof& proof) {
    const Odds odds = odds_of(position);
    const auto is_known = [&](Pointer cell) {
        return position.is_flagged(cell) && odds.certainty[cell] == Certainty::Mine && cell != proof.cell;
    };
    std::set<Pointer> clues;
    std::map<Pointer, Certainty> shown;
    bool sound = true;
    for (const ProofStep& step : proof.steps) {
        clues.insert(step.clues.begin(), step.clues.end());
        for (const Pointer cell : step.given_mines)
            sound &= shown[cell] == Certainty::Mine || is_known(cell) ||
                     (step.named && odds.certainty[cell] == Certainty::Mine);
        for (const Pointer cell : step.given_safe) sound &= shown[cell] == Certainty::Safe;
        for (const auto& [cells, certainty] :
             {std::pair(step.mines, Certainty::Mine), {step.safe, Certainty::Safe}}) {
            for (const Pointer cell : cells) {
                shown[cell] = certainty;
                sound &= !is_known(cell) && (step.supposed || odds.certainty[cell] == certainty);
            }
        }
        if (step.clues.size() == 1) sound &= step.number == position.tiles[step.clues.front()];
        if (step.kind == ProofStep::Kind::Counter) {
            sound &= step.number == position.mines - std::ranges::count(position.tiles, Position::flagged);
            sound &= step.count == step.number + std::ssize(step.outlined) - std::ssize(step.given_mines);
        }
    }
    REQUIRE(sound);
    REQUIRE(std::ranges::equal(clues, proof.clues));
    const ProofStep& last = proof.steps.back();
    REQUIRE_FALSE(last.supposed);
    REQUIRE(std::ranges::count(proof.is_mine ? last.mines : last.safe, proof.cell) == 1);
}

// The figures that sentences and labels give hold in a layout that fits the position.
void check_figures(const Proof& proof, const auto& has_mine) {
    using enum ProofStep::Kind;
    bool right = true;
    for (const ProofStep& step : proof.steps) {
        if (step.supposed) continue;
        for (const Group& group : step.groups) {
            const auto mines = std::ranges::count_if(group.cells, has_mine);
            right &= group.bound == Group::Bound::AtMost || mines >= group.mines;
            right &= group.bound == Group::Bound::AtLeast || mines <= group.mines;
        }
        const int need = step.number - step.known_mines;
        const auto inside = std::ranges::count_if(step.outlined, has_mine);
        if (step.kind == AllMines) right &= need == std::ssize(step.mines);
        if (step.kind == AllSafe) right &= need == 0;
        if (step.kind == GroupIsEnough) right &= inside == need;
        if (step.kind == GroupIsShort)
            right &= inside == step.count && need == step.count + std::ssize(step.mines);
    }
    REQUIRE(right);
}

void check_proof(const Position& position, const Proof& proof) {
    check_grounds_are_minimal(position, proof);
    check_steps(position, proof);
}

// Whether a number has all its mines among those that other numbers give away on their own.
bool has_single_number_step(const Position& position) {
    const Grid grid = position.grid;
    const auto is_hidden = [&](Pointer cell) { return !position.is_open(cell); };
    const auto is_full = [&](Pointer clue) {
        return position.tiles[clue] == std::ranges::count_if(grid.neighbours(clue), is_hidden);
    };
    const auto is_plain_mine = [&](Pointer cell) {
        return is_hidden(cell) && std::ranges::any_of(grid.neighbours(cell), is_full);
    };
    for (Pointer clue = 0; clue < grid.cells(); ++clue) {
        if (!is_full(clue) &&
            position.tiles[clue] == std::ranges::count_if(grid.neighbours(clue), is_plain_mine))
            return true;
    }
    return false;
}

Position small_position(Random& random) {
    const Grid grid{3 + random.below(4), 3 + random.below(2)};
    Position position =
        random_position(grid, 2 + random.below(grid.cells() / 3), 0.2 + 0.5 * random.fraction(), random);
    for (std::uint8_t& tile : position.tiles) {
        if (tile == Position::hidden && random.below(20) == 0) tile = Position::flagged;
    }
    return position;
}

}  // namespace

TEST_CASE("a hint exists exactly when a safe cell does, and its proof is minimal") {
    Random random(1);
    std::map<Advice::Kind, int> kinds;
    for (int round = 0; round < 4000; ++round) {
        const Position position = small_position(random);
        const std::vector<int> tally = mine_tally(position, all_layouts(position));
        bool has_safe_cell = false;
        bool has_wrong_flag = false;
        for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
            has_safe_cell |= !position.is_open(cell) && tally[cell] == 0;
            has_wrong_flag |= position.is_flagged(cell) && tally[cell] == 0;
        }
        const Advice advice = advise(position, random.below(position.grid.cells()));
        ++kinds[advice.kind];
        REQUIRE(advice.hint.has_value() == has_safe_cell);
        REQUIRE((advice.kind == Advice::Kind::WrongFlag) == has_wrong_flag);
        if (advice.hint) check_proof(position, *advice.hint);
    }
    CHECK(kinds[Advice::Kind::SafeCell] > 2000);
    CHECK(kinds[Advice::Kind::WrongFlag] > 100);
    CHECK(kinds[Advice::Kind::Guess] > 100);
}

TEST_CASE("every certain cell has a minimal proof, and no other cell has one") {
    Random random(2);
    for (int round = 0; round < 1000; ++round) {
        Position position = small_position(random);
        const std::vector<Mined> layouts = all_layouts(position);
        const std::vector<int> tally = mine_tally(position, layouts);
        for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
            if (tally[cell] == std::ssize(layouts) && random.below(2) == 0)
                position.tiles[cell] = Position::flagged;
        }
        for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
            const std::optional<Proof> proof = prove(position, cell);
            const bool is_mine = tally[cell] == std::ssize(layouts);
            REQUIRE(proof.has_value() == (!position.is_open(cell) && (is_mine || tally[cell] == 0)));
            if (!proof) continue;
            REQUIRE(proof->is_mine == is_mine);
            check_proof(position, *proof);
            for (const Mined& layout : {layouts.front(), layouts.back()})
                check_figures(*proof, [&](Pointer one) { return layout[one] != 0; });
        }
    }
}

TEST_CASE("hints play whole games, with minimal proofs of every pattern", "[slow]") {
    std::set<Pattern> patterns;
    for (Seed seed = 0; seed < 300; ++seed) {
        Recorder player({9, 9}, 17, seed);
        Pointer near = no_cell;
        while (!player.game().is_over()) {
            const Position position = player.game().position();
            const Advice advice = advise(position, near);
            if (advice.hint) {
                check_proof(position, *advice.hint);
                check_figures(*advice.hint,
                              [&](Pointer cell) { return player.game().layout().has_mine(cell); });
                REQUIRE((advice.hint->pattern == Pattern::Single) == has_single_number_step(position));
                patterns.insert(advice.hint->pattern);
            } else {
                REQUIRE(std::ranges::count(odds_of(position).certainty, Certainty::Safe) == 0);
            }
            near = advice.cell;
            player.open(near);
        }
    }
    CHECK(patterns.size() == pattern_names.size());
}

TEST_CASE("a proof by the mine count is minimal when most mines are plain") {
    Random random(3);
    std::map<bool, int> by_count;
    for (int round = 0; round < 200; ++round) {
        const Grid grid{9, 5};
        Mined mined(grid.cells());
        scatter_mines(mined, 13, {}, random);
        // Cells that no number touches are decided by the count if they are all alike.
        for (const Pointer cell : {0, 1, grid.at(0, 1), grid.at(1, 1)}) mined[cell] = round % 2 == 0;
        const Layout layout(grid, mined);
        Position position{grid, layout.mine_count(), {layout.values().begin(), layout.values().end()}};
        for (Pointer cell = 0; cell < grid.cells(); ++cell) {
            if (layout.has_mine(cell) || (grid.x_of(cell) < 3 && grid.y_of(cell) < 3))
                position.tiles[cell] =
                    layout.has_mine(cell) && random.below(8) == 0 ? Position::flagged : Position::hidden;
        }
        for (const Pointer cell : {0, 2, grid.at(0, 2)}) {
            const std::optional<Proof> proof = prove(position, cell);
            if (!proof || proof->pattern != Pattern::MineCount) continue;
            ++by_count[proof->is_mine];
            REQUIRE(proof->is_mine == layout.has_mine(cell));
            check_proof(position, *proof);
        }
    }
    CHECK(by_count[false] > 20);
    CHECK(by_count[true] > 20);
}
