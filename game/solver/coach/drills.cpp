#include "solver/coach/drills.hpp"

#include "rules/error.hpp"
#include "rules/play.hpp"
#include "solver/coach/cells.hpp"
#include "solver/coach/drill_making.hpp"
#include "solver/coach/hint.hpp"
#include "solver/odds/odds.hpp"

namespace mines {
namespace coach {
namespace {

constexpr Grid smallest_drill{9, 7};
constexpr Grid largest_drill{30, 20};
constexpr std::size_t drills_a_game = 3;

struct Span {
    int first;
    int length;
};

// From `low` to `high` with a margin, at least `shortest` long, and within 0 to `limit`.
Span span_around(int low, int high, int margin, int shortest, int limit) {
    const int length = std::min(std::max(high - low + 1 + 2 * margin, shortest), limit);
    return {std::clamp((low + high + 1 - length) / 2, 0, limit - length), length};
}

// The proof's surroundings as a board of their own. Numbers at the cut lose the mines beyond it, which can
// give easier answers away; those are played out first.
std::optional<Drill> cropped_drill(const Game& game, const Proof& proof, int margin, const Effort& effort) {
    const Grid whole = game.grid();
    std::vector<Pointer> heart = proof.rests_on_count() ? proof.pattern_cells : proof.clues;
    heart.push_back(proof.cell);
    const auto [left, right] = std::ranges::minmax(heart, {}, [&](Pointer cell) { return whole.x_of(cell); });
    const auto [top, bottom] = std::ranges::minmax(heart);
    const Span columns =
        span_around(whole.x_of(left), whole.x_of(right), margin, smallest_drill.width, whole.width);
    const Span rows =
        span_around(whole.y_of(top), whole.y_of(bottom), margin, smallest_drill.height, whole.height);
    if (columns.length > largest_drill.width || rows.length > largest_drill.height) return std::nullopt;

    const Grid grid{columns.length, rows.length};
    std::vector<Pointer> mines;
    std::vector<Pointer> open;
    std::vector<Pointer> flags;
    for (Pointer cell = 0; cell < grid.cells(); ++cell) {
        const Pointer source = whole.at(columns.first + grid.x_of(cell), rows.first + grid.y_of(cell));
        if (game.layout().has_mine(source)) mines.push_back(cell);
        if (game.is_open(source)) open.push_back(cell);
        if (game.layout().has_mine(source) && game.cover(source) == Cover::Flagged) flags.push_back(cell);
    }
    if (mines.empty() || open.empty()) return std::nullopt;
    Game part(Layout::with_mines_at(grid, mines));
    for (const Pointer cell : open) part.apply({Action::Open, cell});
    for (const Pointer cell : flags) part.apply({Action::ToggleFlag, cell});
    const Pointer focus =
        grid.at(whole.x_of(proof.cell) - columns.first, whole.y_of(proof.cell) - rows.first);
    const std::optional<Proof> hint = play_until(part, proof.pattern, focus, effort);
    if (!hint) return std::nullopt;
    return drill_for(part.position(), *hint);
}

// Always of the pattern that explains the move, as that is what its cost is put down to.
std::optional<Drill> drill_at(const Game& game, const GradedMove& move, const Effort& effort) {
    const Position position = game.position();
    const std::optional<Proof> proof = prove(position, move.cell_to_prove(), effort);
    if (!proof) return std::nullopt;
    for (const int margin : {2, 3, 4, 5, 7}) {
        if (std::optional<Drill> drill = cropped_drill(game, *proof, margin, effort)) return drill;
    }
    const bool fits =
        position.grid.width <= largest_drill.width && position.grid.height <= largest_drill.height;
    if (fits && !proof->is_mine) return drill_for(position, *proof);
    // A drill asks for a safe cell, and this pattern gives none here.
    Random random(nth_seed(static_cast<Seed>(move.time.count()), static_cast<std::uint64_t>(move.cell)));
    return textbook_drill(proof->pattern, random);
}

// A stall is long by the clock and by this player's own pace.
Millis stall_threshold(const Review& review) {
    std::vector<Millis> thoughts(review.moves.size());
    std::ranges::transform(review.moves, thoughts.begin(), &GradedMove::thought);
    const auto median = thoughts.begin() + (std::ssize(thoughts) - 1) / 2;
    std::ranges::nth_element(thoughts, median);
    constexpr Millis shortest{2000};
    constexpr int times_usual = 4;
    return std::max(shortest, std::min(*median, Millis::max() / times_usual) * times_usual);
}

// In the order they were played.
std::vector<GradedMove> worst_moves(const Review& review) {
    if (review.moves.empty()) return {};
    const Millis stall = stall_threshold(review);
    std::vector<GradedMove> moves;
    std::ranges::copy_if(review.moves, std::back_inserter(moves), [&](const GradedMove& move) {
        if (move.is_slip) return false;
        return move.verdict == Verdict::NeedlessGuess || move.verdict == Verdict::Blunder ||
               (move.verdict == Verdict::Proven && move.thought >= stall);
    });
    std::ranges::stable_sort(moves, std::greater{}, [](const GradedMove& move) {
        return std::tuple(move.fatal, move.verdict != Verdict::Proven, move.thought);
    });
    moves.resize(std::min(moves.size(), drills_a_game));
    std::ranges::sort(moves, {}, &GradedMove::event);
    return moves;
}

}  // namespace
}  // namespace coach

std::vector<Drill> drills_from(const Recording& recording, const Review& review, const Effort& effort) {
    std::vector<Drill> drills;
    Play play(recording);
    int next_event = 0;
    for (const GradedMove& move : coach::worst_moves(review)) {
        if (effort.cancelled()) break;
        while (next_event < move.event) play.feed(recording.events[next_event++]);
        std::optional<Drill> drill = coach::drill_at(play.game(), move, effort);
        if (!drill || effort.cancelled()) continue;
        // Guessing twice beside the same safe cell is one lesson.
        if (drills.empty() || drills.back().position != drill->position ||
            drills.back().pattern != drill->pattern)
            drills.push_back(std::move(*drill));
        drills.back().time_lost += move.thought;
        drills.back().lost_game |= move.fatal;
    }
    return drills;
}

Answer check_answer(const Drill& drill, Pointer cell) {
    const Position& position = drill.position;
    std::optional<Proof> chosen = prove(position, cell);
    if (chosen && !chosen->is_mine) return {true, std::move(*chosen)};
    std::optional<Proof> model = prove(position, drill.focus);
    if (!model || model->is_mine) throw Error("this drill is damaged: its answer cannot be proved");
    Answer answer{.proof = std::move(*model), .is_mine = chosen.has_value()};
    if (position.grid.contains(cell) && !position.is_open(cell))
        answer.risk = odds_of(position).probability[cell];
    return answer;
}

Schedule reschedule(Schedule schedule, bool right, std::chrono::sys_seconds now) {
    using namespace std::chrono_literals;
    if (!right) return {0, now + 5min};
    constexpr std::array days_away{1, 3, 7, 21, 60, 180};
    const int step = std::clamp(schedule.streak, 0, static_cast<int>(days_away.size()) - 1);
    return {schedule.streak + 1, now + std::chrono::days(days_away[step])};
}

}  // namespace mines
