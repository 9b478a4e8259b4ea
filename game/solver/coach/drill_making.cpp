#include "solver/coach/drill_making.hpp"

#include "solver/coach/hint.hpp"
#include "solver/coach/naming.hpp"
#include "solver/odds/odds.hpp"

namespace mines::coach {
namespace {

bool is_textbook(const Proof& proof) {
    using Kind = ProofStep::Kind;
    const auto is_untaught = [](const ProofStep& step) { return step.supposed || step.kind == Kind::Cases; };
    if (std::ranges::any_of(proof.steps, is_untaught)) return false;
    if (proof.pattern == Pattern::MineCount)
        return !proof.pattern_cells.empty() && proof.steps.back().safe.size() > 1;
    // Subtracting known mines is taught after the named patterns.
    if (proof.named && proof.named->is_reduced()) return false;
    return proof.clues.size() <=
           (proof.pattern == Pattern::Chain ? 3 : std::max<std::size_t>(proof.pattern_cells.size(), 2));
}

}  // namespace

std::optional<Proof> play_until(Game& game, Pattern pattern, Pointer near, const Effort& effort) {
    while (!game.is_over()) {
        std::optional<Proof> hint = advise(game.position(), near, effort).hint;
        if (!hint || hint->pattern == pattern) return hint;
        game.apply({Action::Open, hint->cell});
    }
    return std::nullopt;
}

Drill drill_for(Position position, const Proof& proof) {
    const Odds odds = has_flags(position) ? odds_of(position) : Odds{};
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        if (position.is_open(cell)) continue;
        const bool flagged = (position.is_flagged(cell) && odds.certainty[cell] == Certainty::Mine) ||
                             (proof.pattern != Pattern::Single && is_plain_mine(position, cell));
        position.tiles[cell] = flagged ? Position::flagged : Position::hidden;
    }
    return {std::move(position), proof.pattern, proof.cell};
}

Drill textbook_drill(Pattern pattern, Random& random) {
    while (true) {
        Game game(
            BoardSpec{.grid = {7, 6}, .mines = 8, .first_click = FirstClick::Opening, .seed = random.next()});
        const Pointer first = random.below(game.grid().cells());
        game.apply({Action::Open, first});
        const std::optional<Proof> hint = play_until(game, pattern, first);
        if (!hint || !is_textbook(*hint)) continue;
        Drill drill = drill_for(game.position(), *hint);
        // The flags can change how it is told.
        const std::optional<Proof> answer = prove(drill.position, drill.focus);
        if (answer && answer->pattern == pattern && is_textbook(*answer)) return drill;
    }
}

}  // namespace mines::coach
