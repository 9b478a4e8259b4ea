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

}  // namespace

BoardMeasures measure(const Layout& layout, std::span<const Cover> covers) {
    BoardMeasures measures;
    const Grid grid = layout.grid();
    std::vector<Kind> kinds = classify(layout);
    std::vector<Pointer> pending;
    for (Pointer start = 0; start < grid.cells(); ++start) {
        const Kind kind = kinds[start];
        if (kind == Kind::Other) continue;
        int size = 0;
        int open = 0;
        kinds[start] = Kind::Other;
        pending.push_back(start);
        while (!pending.empty()) {
            const Pointer cell = pending.back();
            pending.pop_back();
            ++size;
            open += !covers.empty() && covers[cell] == Cover::Open;
            grid.for_each_neighbour(cell, [&](Pointer neighbour) {
                if (kinds[neighbour] != kind) return;
                kinds[neighbour] = Kind::Other;
                pending.push_back(neighbour);
            });
        }
        const bool is_opening = kind == Kind::Zero;
        ++(is_opening ? measures.openings : measures.islands);
        measures.bbbv += is_opening ? 1 : size;
        measures.bbbv_solved += is_opening ? open == size : open;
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
