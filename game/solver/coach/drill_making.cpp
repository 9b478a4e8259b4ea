#include "solver/coach/drill_making.hpp"

#include "solver/coach/hint.hpp"
#include "solver/coach/naming.hpp"

namespace mines::coach {

std::optional<Proof> play_until(Game& game, Pattern pattern, Pointer near, const Effort& effort) {
    while (!game.is_over()) {
        std::optional<Proof> hint = advise(game.position(), near, effort).hint;
        if (!hint || hint->pattern == pattern) return hint;
        game.apply({Action::Open, hint->cell});
    }
    return std::nullopt;
}

Drill drill_for(Position position, const Proof& proof) {
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        if (position.is_open(cell)) continue;
        const bool flagged = proof.pattern != Pattern::Single && is_plain_mine(position, cell);
        position.tiles[cell] = flagged ? Position::flagged : Position::hidden;
    }
    return {std::move(position), proof.pattern, proof.cell};
}

}  // namespace mines::coach
