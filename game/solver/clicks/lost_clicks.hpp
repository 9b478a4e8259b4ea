// Where a player's flags and chords cost more clicks than they needed to.
#pragma once

#include <optional>
#include <vector>

#include "rules/recording.hpp"
#include "solver/effort.hpp"

namespace mines {

// Events are indices into the recording's.
struct UnpaidFlag {
    Pointer cell = no_cell;
    int event = 0;
    // The one chord that used it, and that opened too little to repay it. no_cell if none did.
    Pointer chorded = no_cell;
    int clicks_lost = 0;  // With those that took it off again.

    bool operator==(const UnpaidFlag&) const = default;
};

// An open number whose mines were flagged, or plain from single numbers, and whose other neighbours the
// player then opened one by one.
struct MissedChord {
    Pointer cell = no_cell;
    int event = 0;                     // The first of those clicks.
    std::vector<Pointer> clicked;      // The cells that they opened.
    std::vector<Pointer> extra_flags;  // What the chord would have cost besides its own click.
    int clicks_lost = 0;

    bool operator==(const MissedChord&) const = default;
};

// Both are in the order of their events. No click is counted twice, so all could have been saved together.
struct LostClicks {
    std::vector<UnpaidFlag> unpaid_flags;
    std::vector<MissedChord> missed_chords;

    int total() const;
    bool operator==(const LostClicks&) const = default;
};

// A game that was not won is not blamed for flags that might yet have paid. Empty if cancelled.
std::optional<LostClicks> lost_clicks(const Recording& recording, const Effort& effort = {});

}  // namespace mines
