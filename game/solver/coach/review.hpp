#pragma once

#include <optional>
#include <vector>

#include "rules/recording.hpp"
#include "solver/coach/proof.hpp"
#include "solver/effort.hpp"

namespace mines {

enum class Verdict : std::uint8_t {
    Proven,
    ForcedGuess,
    NeedlessGuess,
    Blunder,   // A provable mine, or a chord on a provably wrong flag.
    Ungraded,  // The position was past the solver's budget.
};

// Keywords for JSON, the same in every language.
inline constexpr std::array<std::string_view, 5> verdict_names{"proven", "forced guess", "needless guess",
                                                               "blunder", "not graded"};

constexpr std::string_view name_of(Verdict verdict) { return verdict_names[static_cast<int>(verdict)]; }

// An opening, graded on what the player could see then. A chord is one opening.
struct GradedMove {
    int event = 0;           // play_back(recording, event) is the game just before the move.
    Millis time{};           // On the game's clock.
    Millis thought{};        // Since the opening before.
    Pointer cell = no_cell;  // The cell opened; of a chord's, the riskiest.
    Verdict verdict = Verdict::Proven;
    double risk = 0;           // The chance of hitting a mine. For a chord on several guessed flags, a floor.
    Pointer better = no_cell;  // A provably safe cell, or else a better guess, if there was one.
    bool fatal = false;

    bool is_slip = false;  // A misclick, which only with_slips() can tell.
    bool is_chord = false;
    bool risk_is_floor = false;
    bool is_enclosed = false;     // Forced although a safe cell was left.
    bool is_compared = false;     // A better guess was looked for. On a very large board, it may not be.
    double better_risk = 0;       // Of a better guess.
    Pointer safe_flag = no_cell;  // A flag of the chord's that was provably wrong.
    int satisfied_number = 0;     // Beside a proven cell, with all its mines known; 0 if there was none.

    // What prove() should be asked to explain the verdict. no_cell if nothing was provable.
    Pointer cell_to_prove() const;
};

struct BestDeduction {
    int move = 0;  // An index into the review's moves.
    Pattern pattern = Pattern::Single;
};

struct Review {
    std::vector<GradedMove> moves;  // Every opening after the first, in order.
    std::vector<int> hesitations;   // The longest few, longest first, as indices into `moves`.
    double luck = 1;                // The chance of surviving all the guesses that the player survived.
    int guesses_survived = 0;
    std::optional<BestDeduction>
        best_deduction;  // The hardest proven move, unless single numbers did it all.

    int count(Verdict verdict) const;
    // The share of graded moves that were proven or forced. Empty if none was graded.
    std::optional<double> accuracy() const;
};

// In fair mode forced guesses take no luck. A cancelled review holds the moves graded so far.
Review review(const Recording& recording, const Effort& effort = {}, Mode mode = Mode::Classic);

// Why a game was lost, and the cells to mark beside the line that says so.
struct Loss {
    enum class Cause : std::uint8_t { ForcedGuess, NeedlessGuess, ProvableMine, WrongFlag, Slip, Unknown };

    Cause cause = Cause::Unknown;
    Pointer mine = no_cell;            // The one that was hit.
    double risk = 0;                   // As in GradedMove.
    Pointer better = no_cell;          // "The ringed cell" after a forced guess, else "the ticked cell".
    std::vector<Pointer> wrong_flags;  // Those that misled the chord.
    std::vector<Pointer> clues;        // "The ringed numbers", which proved the mine or the safe cell.
    std::optional<Proof> proof;        // Of what the player missed, if anything was provable.
    GradedMove move;                   // The last one, without its times.
};

// Judges only the last move, so it is as quick as a hint. Empty unless the game was lost. If cancelled,
// it is empty or not to be trusted.
std::optional<Loss> explain_loss(const Recording& recording, const Effort& effort = {});

}  // namespace mines
