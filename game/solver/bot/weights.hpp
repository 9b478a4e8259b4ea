#pragma once

namespace mines::bot {

// How the lookahead values what it sees. `fit bot` fits them again: see docs/bot.md.
struct Weights {
    double being_stuck = 0.02;
    double least_risk = 0.28;
    double second_risk = 0.68;
    double risk_after_safe_cells = 0.78;
    double group = 0.004;      // A ragged frontier leaves more guesses for later.
    double later_risk = 0.87;  // Part of it would have been run anyway.
    // For a guess in a likely 50/50, or near one. They are below 1 because forms overlap, and the lookahead
    // sees some of the same.
    double inside_toss = 0.65;
    double outside_toss = 0.8;
};

}  // namespace mines::bot
