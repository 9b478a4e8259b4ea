#include "rules/score.hpp"

namespace mines {
namespace {

enum class Kind : std::uint8_t { Other, Zero, LoneNumber };

// Lone numbers are those with no zero beside them. Whole rows at a time, so that it vectorises.
std::vector<Kind> classify(const Layout& layout) {
    const std::span<const std::uint8_t> values = layout.values();
    std::vector<std::uint8_t> zeros(values.size());
    std::ranges::transform(values, zeros.begin(), [](std::uint8_t value) { return value == 0; });
    const Layout zeros_around(layout.grid(), zeros);
    std::vector<Kind> kinds(values.size());
    std::ranges::transform(
        values, zeros_around.values(), kinds.begin(), [](std::uint8_t value, std::uint8_t around) {
            const Kind number = value != mine_value && around == 0 ? Kind::LoneNumber : Kind::Other;
            return value == 0 ? Kind::Zero : number;
        });
    return kinds;
}

// A stretch of one kind in one row. Runs that touch are joined into groups: the openings and the islands.
struct Run {
    int from;
    int to;  // One past the end.
    Kind kind;
    int group;
};

class Groups {
public:
    int add(bool all_open) {
        parents_.push_back(static_cast<int>(parents_.size()));
        all_open_.push_back(all_open);
        return parents_.back();
    }

    // Joins two groups of one kind, and takes away what counting them apart had added.
    void join(const Run& a, const Run& b, BoardMeasures& measures) {
        const int kept = root(a.group);
        const int merged = root(b.group);
        if (kept == merged) return;
        parents_[merged] = kept;
        if (a.kind == Kind::LoneNumber) {
            --measures.islands;
            return;
        }
        --measures.openings;
        --measures.bbbv;
        measures.bbbv_solved -= all_open_[kept] | all_open_[merged];
        all_open_[kept] &= all_open_[merged];
    }

private:
    int root(int group) {
        while (parents_[group] != group) group = parents_[group] = parents_[parents_[group]];
        return group;
    }

    std::vector<int> parents_;
    std::vector<std::uint8_t> all_open_;
};

}  // namespace

BoardMeasures measure(const Layout& layout, std::span<const Cover> covers) {
    BoardMeasures measures;
    const Grid grid = layout.grid();
    const std::vector<Kind> kinds = classify(layout);
    Groups groups;
    std::vector<Run> above;
    std::vector<Run> runs;
    for (int y = 0; y < grid.height; ++y) {
        const Kind* const row = &kinds[grid.at(0, y)];
        auto first_near = above.begin();
        for (int from = 0, to = 0; from < grid.width; from = to) {
            const Kind kind = row[from];
            while (to < grid.width && row[to] == kind) ++to;
            if (kind == Kind::Other) continue;
            const int size = to - from;
            const auto open = covers.empty() ? 0
                                             : static_cast<int>(std::ranges::count(
                                                   covers.subspan(grid.at(from, y), size), Cover::Open));
            const bool is_opening = kind == Kind::Zero;
            ++(is_opening ? measures.openings : measures.islands);
            measures.bbbv += is_opening ? 1 : size;
            measures.bbbv_solved += is_opening ? open == size : open;

            runs.push_back({from, to, kind, groups.add(open == size)});
            while (first_near != above.end() && first_near->to < from) ++first_near;
            for (auto near = first_near; near != above.end() && near->from <= to; ++near) {
                if (near->kind == kind) groups.join(*near, runs.back(), measures);
            }
        }
        std::swap(above, runs);
        runs.clear();
    }
    return measures;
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
