#pragma once

#include <optional>

#include "rules/drill.hpp"
#include "solver/coach/deducer.hpp"
#include "solver/odds/odds.hpp"

namespace mines::pace {

// Follows a game, and names the simplest idea that shows what a covered cell is. It uses the open numbers and
// what the player has shown that they know: their right flags, and the patterns behind their earlier moves.
// Each cell is read afresh, as a number opened since can make easy what once took a pattern.
class Reader {
public:
    // The game must outlive the reader, and keep its layout.
    Reader(const Game& game, const Effort& effort);
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    // After each move that changed the game, once its cells have been read.
    void follow(const Move& move);

    // Empty for a guess. What the idea showed counts as known from then on.
    std::optional<Pattern> read(Pointer cell);
    // The same for what a player sees at a glance, one number or a pair. Nothing is learnt.
    std::optional<Pattern> glance_at(Pointer cell);

private:
    bool is_known(Pointer cell);
    bool is_shown_by_one_number(Pointer cell);
    bool deduce_around(Pointer cell, int radius);
    Pattern pattern_in(std::span<const int> chain) const;
    void learn(std::span<const int> chain, Pattern pattern);
    bool is_shown_by_search(Pointer cell);
    bool is_shown_by_mine_count(Pointer cell);
    coach::Fact truth(Pointer cell) const;

    const Game& game_;
    Effort effort_;
    Position position_;  // Without flags.
    coach::Deducer nearby_;
    std::vector<std::optional<Pattern>> known_by_;
    std::optional<Odds> odds_;  // Of this position, once asked for.
};

}  // namespace mines::pace
