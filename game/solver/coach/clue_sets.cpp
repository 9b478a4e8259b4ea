#include "solver/coach/clue_sets.hpp"

#include <map>
#include <numeric>
#include <unordered_set>

namespace mines::coach {
namespace {

// The totals that independent groups of cells can reach together, kept up to date as groups change.
class ReachableTotals {
public:
    void add(const std::vector<int>& totals, int times = 1) {
        lowest_ += times * totals.front();
        std::vector<int> extras = totals;
        for (int& total : extras) total -= totals.front();
        if (extras.back() + 1 == std::ssize(extras)) {
            free_range_ += times * extras.back();
        } else {
            gapped_[extras] += times;
        }
    }
    void remove(const std::vector<int>& totals) { add(totals, -1); }
    void add_free_cells(int cells) { free_range_ += cells; }

    bool can_reach(int mines) const {
        const int extra = mines - lowest_;
        int range = free_range_;
        int widest = 0;
        for (const auto& [extras, times] : gapped_) {
            range += times * extras.back();
            if (times > 0) widest = std::max(widest, extras.back());
        }
        if (extra < 0 || extra > range) return false;
        if (free_range_ >= widest) return true;  // Every gap is bridged.
        std::vector<int> sums{0};
        for (const auto& [extras, times] : gapped_) {
            for (int repeat = 0; repeat < times; ++repeat) sums = added(sums, extras);
        }
        return std::ranges::any_of(sums, [&](int sum) { return sum <= extra && extra <= sum + free_range_; });
    }

private:
    static std::vector<int> added(const std::vector<int>& left, const std::vector<int>& right) {
        std::vector<int> sums;
        for (const int one : left) {
            for (const int other : right) sums.push_back(one + other);
        }
        sort_unique(sums);
        return sums;
    }

    int lowest_ = 0;
    int free_range_ = 0;  // Of the parts that can add any amount from none up.
    std::map<std::vector<int>, int> gapped_;
};

// Constraints that are linked by shared cells.
struct Cluster {
    Clues clues;  // no_cell stands for the conclusion's denial.
    std::vector<Constraint> constraints;
    std::vector<int> totals;
    int cells = 0;

    // False past the budget.
    bool count(SearchAllowance& allowance) {
        std::optional<std::vector<int>> found = possible_totals(constraints, allowance);
        if (!found) return false;
        totals = std::move(*found);
        cells = static_cast<int>(cells_of(constraints).size());
        return true;
    }
};

std::vector<Cluster> clusters_of(const Position& position, const Clues& clues, Conclusion conclusion) {
    Cluster all{{no_cell}, {conclusion.denial()}};
    for (const Pointer clue : clues) {
        all.clues.push_back(clue);
        all.constraints.push_back({hidden_around(position, clue), position.tiles[clue]});
    }
    std::vector<int> parents(all.clues.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](int index) {
        while (parents[index] != index) index = parents[index] = parents[parents[index]];
        return index;
    };
    std::vector<int> first_user(position.tiles.size(), -1);
    for (int index = 0; index < std::ssize(parents); ++index) {
        for (const Pointer cell : all.constraints[index].cells) {
            if (first_user[cell] < 0) first_user[cell] = index;
            parents[root_of(index)] = root_of(first_user[cell]);
        }
    }
    std::vector<Cluster> clusters(parents.size());
    for (int index = 0; index < std::ssize(parents); ++index) {
        clusters[root_of(index)].clues.push_back(all.clues[index]);
        clusters[root_of(index)].constraints.push_back(all.constraints[index]);
    }
    std::erase_if(clusters, [](const Cluster& cluster) { return cluster.clues.empty(); });
    return clusters;
}

// Dropping a number changes only its own cluster, so the rest of the board is never counted again.
void drop_spares(Cluster& cluster, ReachableTotals& reachable, int mines, SearchAllowance& allowance) {
    for (auto index = std::ssize(cluster.clues) - 1; index >= 0 && !allowance.is_spent(); --index) {
        if (cluster.clues[index] == no_cell) continue;
        Cluster trial{cluster.clues, cluster.constraints};
        trial.clues.erase(trial.clues.begin() + index);
        trial.constraints.erase(trial.constraints.begin() + index);
        if (!trial.count(allowance)) continue;
        const auto replace = [&](const Cluster& old, const Cluster& fresh) {
            reachable.remove(old.totals);
            reachable.add(fresh.totals);
            reachable.add_free_cells(old.cells - fresh.cells);
        };
        replace(cluster, trial);
        if (reachable.can_reach(mines)) {
            replace(trial, cluster);
        } else {
            cluster = std::move(trial);
        }
    }
}

bool clues_prove(const Deducer& known, const Clues& clues, Conclusion conclusion,
                 SearchAllowance& allowance) {
    std::vector<Constraint> constraints{conclusion.denial()};
    for (const Pointer clue : clues) constraints.push_back(known.remainder(clue));
    return is_impossible(constraints, allowance);
}

}  // namespace

Constraint Conclusion::denial() const {
    Constraint denied{.mines = opposite() == Fact::Mine};
    denied.cells.add(cell);
    return denied;
}

Clues support_of(const Deducer& known, std::span<const Pointer> cells) {
    std::vector<int> reasons;
    for (const Pointer cell : cells) {
        if (known.fact(cell) != Fact::Unknown) reasons.push_back(known.reason(cell));
    }
    return clues_of(known, known.trace(std::move(reasons)));
}

Clues clues_of(const Deducer& known, std::span<const int> chain) {
    Clues clues;
    for (const int index : chain) {
        const Deduction& deduction = known.deductions()[index];
        for (const Pointer clue : {deduction.rich, deduction.poor}) {
            if (clue != no_cell) clues.push_back(clue);
        }
    }
    std::ranges::reverse(clues);
    return clues;
}

std::optional<Clues> search_around(const Deducer& known, Conclusion conclusion, int most,
                                   SearchAllowance& allowance) {
    const Position& position = known.position();
    Clues clues;
    std::vector<Pointer> cells{conclusion.cell};
    std::unordered_set<Pointer> seen{conclusion.cell};
    std::size_t next = 0;
    for (int wanted = 4; next < cells.size() && std::ssize(clues) < most && !allowance.is_spent();
         wanted += wanted / 2) {
        while (next < cells.size() && std::ssize(clues) < wanted) {
            for (const Pointer clue : position.grid.neighbours(cells[next++])) {
                if (!is_number(position, clue) || !seen.insert(clue).second) continue;
                clues.push_back(clue);
                for (const Pointer cell : known.remainder(clue).cells) {
                    if (seen.insert(cell).second) cells.push_back(cell);
                }
            }
        }
        if (clues_prove(known, clues, conclusion, allowance)) return clues;
    }
    return std::nullopt;
}

Clues without_spares(const Deducer& known, Clues clues, Conclusion conclusion, SearchAllowance& allowance) {
    for (auto index = std::ssize(clues) - 1; index >= 0 && allowance.spend(clues.size()); --index) {
        Clues trial = clues;
        trial.erase(trial.begin() + index);
        if (clues_prove(known, trial, conclusion, allowance)) clues = std::move(trial);
    }
    return clues;
}

std::optional<Clues> without_spares_by_count(const Position& position, const Clues& clues,
                                             Conclusion conclusion, SearchAllowance& allowance) {
    std::vector<Cluster> clusters = clusters_of(position, clues, conclusion);
    ReachableTotals reachable;
    reachable.add_free_cells(hidden_cells(position));
    for (Cluster& cluster : clusters) {
        if (!cluster.count(allowance) || cluster.totals.empty()) return std::nullopt;
        reachable.add(cluster.totals);
        reachable.add_free_cells(-cluster.cells);
    }
    if (reachable.can_reach(position.mines)) return std::nullopt;
    Clues kept;
    for (Cluster& cluster : clusters) {
        drop_spares(cluster, reachable, position.mines, allowance);
        std::ranges::remove_copy(cluster.clues, std::back_inserter(kept), no_cell);
    }
    return kept;
}

}  // namespace mines::coach
