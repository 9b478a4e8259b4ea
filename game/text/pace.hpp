// The speed coach in words: counters, one game's time, and the report on many.
#pragma once

#include "rules/counters.hpp"
#include "solver/pace/ghost.hpp"
#include "solver/pace/report.hpp"
#include "text/language.hpp"

namespace mines::text {

struct CounterRow {
    std::string label;
    std::string value;
    std::string explanation;
};

// For a game still being played, pass `keeps_secrets`. That leaves out all that comes from the hidden mines:
// even solved 3BV tells whether a number touches a 0, and an effective flag that it is right.
std::vector<CounterRow> counter_rows(const Counters& counters, Grid grid, int mines, bool keeps_secrets);

// "Pointer travel", "1-2".
std::string title_of(TimePart part);
// What stands out in one game, a sentence each: pauses, chords that opened nothing and misclicks.
std::vector<std::string> remarks_on(const TimeSums& game);

// "Expert: 62 s a game, over 12 wins."
std::string summary_of(const LevelReport& report);
// "1-2 costs you 6.0 s a game; players near 50 s spend 2.0 s."
std::string cost_of(const LevelReport& report, TimePart part);
// What to do about it.
std::string practice_for(TimePart part);
// Whom the report compares with and how far to trust that, or that it has no one.
std::string basis_of(const LevelReport& report);

// "1.2 s ahead".
std::string lead_text(const Lead& lead);

}  // namespace mines::text
