#include "rules/score.hpp"

#include <cstring>
#include <numeric>
#include <utility>

namespace mines {
namespace {

using Cells = std::vector<std::uint8_t>;  // By pointer, 1 for a chosen cell.

// A stretch of chosen cells in one row, and the group that it started.
struct Run {
    int from;
    int to;  // One past the end.
    int group;
};

// Counts the connected groups of chosen cells, a row at a time: runs that touch join their groups.
// A flood fill would be simpler, but takes several frames on the largest board.
class GroupCounter {
public:
    // A group is complete if it has none of the `missing` cells.
    GroupCounter(Grid grid, const Cells& cells, std::span<const std::uint8_t> missing = {})
        : edges_(grid.width + 1) {
        for (int y = 0; y < grid.height; ++y) {
            const Pointer start = grid.at(0, y);
            find_runs(std::span(cells).subspan(start, grid.width));
            if (!missing.empty()) mark_incomplete(missing.subspan(start, grid.width));
            join_with_row_above();
        }
    }

    int groups() const { return static_cast<int>(parents_.size()) - joins_; }
    int complete_groups() const { return static_cast<int>(std::ranges::count(complete_, 1)); }

private:
    void find_runs(std::span<const std::uint8_t> row) {
        int count = 0;
        std::uint8_t previous = 0;
        for (int x = 0; x < std::ssize(row); ++x) {  // Without a branch, as runs are short and random.
            edges_[count] = x;
            count += row[x] ^ std::exchange(previous, row[x]);
        }
        edges_[count] = static_cast<int>(row.size());
        std::swap(above_, runs_);
        runs_.clear();
        for (int edge = 0; edge < count; edge += 2) {
            runs_.push_back({edges_[edge], edges_[edge + 1], static_cast<int>(parents_.size())});
            parents_.push_back(runs_.back().group);
        }
        complete_.resize(parents_.size(), 1);
    }

    void mark_incomplete(std::span<const std::uint8_t> row) {
        for (const Run& run : runs_)
            complete_[run.group] = std::memchr(&row[run.from], 1, run.to - run.from) == nullptr;
    }

    void join_with_row_above() {
        for (auto upper = above_.begin(), lower = runs_.begin();
             upper != above_.end() && lower != runs_.end();) {
            if (upper->from <= lower->to && lower->from <= upper->to)
                join(root(upper->group), root(lower->group));
            const bool upper_ends_first = upper->to < lower->to;
            upper += upper_ends_first;
            lower += !upper_ends_first;
        }
    }

    void join(int kept, int merged) {
        if (kept == merged) return;
        ++joins_;
        parents_[merged] = kept;
        complete_[kept] &= std::exchange(complete_[merged], 0);
    }

    int root(int group) {
        while (parents_[group] != group) group = parents_[group] = parents_[parents_[group]];
        return group;
    }

    std::vector<int> edges_;
    std::vector<Run> above_;
    std::vector<Run> runs_;
    std::vector<int> parents_;
    Cells complete_;
    int joins_ = 0;
};

}  // namespace

BoardMeasures measure(const Layout& layout, std::span<const Cover> covers) {
    const Grid grid = layout.grid();
    const std::span<const std::uint8_t> values = layout.values();
    Cells covered(values.size(), 1);
    std::ranges::transform(covers.first(std::min(covers.size(), values.size())), covered.begin(),
                           [](Cover cover) { return cover != Cover::Open; });
    Cells cells(values.size());
    std::ranges::transform(values, cells.begin(), [](std::uint8_t value) { return value == 0; });
    const GroupCounter openings(grid, cells, covered);

    // Laying the zeros as if they were mines finds the lone numbers: those with no zero beside them.
    const Layout zeros_around(grid, cells);
    std::ranges::transform(
        values, zeros_around.values(), cells.begin(),
        [](std::uint8_t value, std::uint8_t around) { return (value != mine_value) & (around == 0); });
    const int lone = std::accumulate(cells.begin(), cells.end(), 0);
    const int lone_covered = std::inner_product(cells.begin(), cells.end(), covered.begin(), 0);
    return {.bbbv = openings.groups() + lone,
            .bbbv_solved = openings.complete_groups() + lone - lone_covered,
            .openings = openings.groups(),
            .islands = GroupCounter(grid, cells).groups()};
}

std::optional<double> Score::bbbv_per_second() const {
    if (time <= Millis{}) return std::nullopt;
    return board.bbbv_solved * 1000.0 / time.count();
}

std::optional<double> Score::efficiency() const {
    if (clicks.total() <= 0) return std::nullopt;
    return static_cast<double>(board.bbbv_solved) / clicks.total();
}

Score score_of(const Play& play) {
    const Game& game = play.game();
    return {game.status(), play.time(), measure(game.layout(), game.covers()), play.clicks(),
            !play.flagged_a_mine()};
}

}  // namespace mines
