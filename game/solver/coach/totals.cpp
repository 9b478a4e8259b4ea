#include "solver/coach/totals.hpp"

#include <bit>
#include <tuple>
#include <utility>

namespace mines::coach {
namespace {

// Decides one cell at a time, keeping only what the future depends on: the mines that each half-decided
// constraint still needs.
class Sweep {
public:
    Sweep(std::span<const Constraint> constraints, bool counts_mines)
        : constraints_(constraints), progress_(constraints.size()), counts_mines_(counts_mines) {
        for (int index = 0; index < std::ssize(constraints); ++index) {
            progress_[index].undecided = constraints[index].cells.size();
            for (const Pointer cell : constraints[index].cells) members_.push_back({cell, index});
            if (constraints[index].mines < 0 || constraints[index].mines > progress_[index].undecided)
                states_.clear();
        }
        std::ranges::sort(members_, {},
                          [](const Member& member) { return std::pair(member.cell, member.constraint); });
    }

    std::optional<std::vector<int>> run(SearchAllowance& allowance) {
        for (int next = pick(); next >= 0 && !states_.empty(); next = pick()) {
            for (const Pointer cell : constraints_[next].cells) {
                if (!decide(cell) || states_.size() > most_states || !allowance.spend(states_.size()))
                    return std::nullopt;
            }
        }
        std::vector<int> totals(states_.size());
        std::ranges::transform(states_, totals.begin(), &State::mines);
        return totals;
    }

private:
    static constexpr int slots = 32;
    static constexpr std::size_t most_states = 50'000;

    struct State {
        std::array<std::uint64_t, 2> needs{};  // Four bits a slot.
        int mines = 0;

        int need(int slot) const { return static_cast<int>(needs[slot / 16] >> (slot % 16 * 4)) & 15; }
        void add(int slot, int more) {
            needs[slot / 16] += static_cast<std::uint64_t>(more) << (slot % 16 * 4);
        }
        bool operator<(const State& other) const {
            return std::tie(needs[0], needs[1], mines) <
                   std::tie(other.needs[0], other.needs[1], other.mines);
        }
    };

    struct Member {
        Pointer cell;
        int constraint;
        bool decided = false;
    };

    struct Progress {
        int undecided = 0;
        int slot = -1;
    };

    // The constraint nearest to being finished, which keeps few half-decided. -1 at the end.
    int pick() {
        if (!started_.empty())
            return std::ranges::min(started_, {}, [&](int index) { return progress_[index].undecided; });
        while (untouched_ < std::ssize(progress_) && progress_[untouched_].undecided == 0) ++untouched_;
        return untouched_ < std::ssize(progress_) ? untouched_ : -1;
    }

    bool start(int index) {
        const int slot = std::countr_one(used_slots_);
        if (slot == slots) return false;
        used_slots_ |= 1U << slot;
        progress_[index].slot = slot;
        started_.push_back(index);
        for (State& state : states_) state.add(slot, constraints_[index].mines);
        return true;
    }

    // False when the slots run out.
    bool decide(Pointer cell) {
        const std::span members(std::ranges::lower_bound(members_, cell, {}, &Member::cell),
                                std::ranges::upper_bound(members_, cell, {}, &Member::cell));
        if (std::exchange(members.front().decided, true)) return true;
        for (const Member& member : members) {
            if (progress_[member.constraint].slot < 0 && !start(member.constraint)) return false;
            --progress_[member.constraint].undecided;
        }
        branch(members);
        for (const Member& member : members) {
            if (progress_[member.constraint].undecided > 0) continue;
            used_slots_ &= ~(1U << progress_[member.constraint].slot);
            std::erase(started_, member.constraint);
        }
        return true;
    }

    // Taking the same amount from sorted states leaves them sorted, so the two branches only need merging.
    void branch(std::span<const Member> members) {
        if_safe_.clear();
        if_mine_.clear();
        for (const State& state : states_) {
            State mined = state;
            mined.mines += counts_mines_;
            bool can_be_safe = true;
            bool can_be_mine = true;
            for (const Member& member : members) {
                const auto [undecided, slot] = progress_[member.constraint];
                can_be_safe &= state.need(slot) <= undecided;
                can_be_mine &= state.need(slot) > 0;
                mined.add(slot, -1);
            }
            if (can_be_safe) if_safe_.push_back(state);
            if (can_be_mine) if_mine_.push_back(mined);
        }
        states_.clear();
        std::set_union(if_safe_.begin(), if_safe_.end(), if_mine_.begin(), if_mine_.end(),
                       std::back_inserter(states_));
    }

    std::span<const Constraint> constraints_;
    std::vector<Progress> progress_;
    bool counts_mines_;
    std::vector<Member> members_;
    std::vector<int> started_;
    int untouched_ = 0;
    std::uint32_t used_slots_ = 0;
    std::vector<State> states_{State{}};
    std::vector<State> if_safe_;
    std::vector<State> if_mine_;
};

}  // namespace

std::optional<std::vector<int>> possible_totals(std::span<const Constraint> constraints,
                                                SearchAllowance& allowance) {
    if (constraints.empty()) return std::vector{0};
    const Constraint& first = constraints.front();
    if (constraints.size() == 1 && first.mines >= 0 && first.mines <= first.cells.size())
        return std::vector{first.mines};
    return Sweep(constraints, true).run(allowance);
}

bool is_impossible(std::span<const Constraint> constraints, SearchAllowance& allowance) {
    const auto totals = Sweep(constraints, false).run(allowance);
    return totals && totals->empty();
}

std::vector<Pointer> cells_of(std::span<const Constraint> constraints) {
    std::vector<Pointer> cells;
    for (const Constraint& constraint : constraints)
        cells.insert(cells.end(), constraint.cells.begin(), constraint.cells.end());
    sort_unique(cells);
    return cells;
}

}  // namespace mines::coach
