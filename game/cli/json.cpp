#include "cli/json.hpp"

#include <nlohmann/json.hpp>

#include "text/proofs.hpp"

namespace mines::cli {
namespace {

using Json = nlohmann::ordered_json;

// File names need not be UTF-8.
std::string line_of(const Json& object) {
    std::string line = object.dump(-1, ' ', false, Json::error_handler_t::replace);
    line += '\n';
    return line;
}

Json probabilities_json(const Odds& odds) {
    Json::array_t cells(odds.probability.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (odds.certainty[cell] != Certainty::Unknown) cells[cell] = odds.probability[cell];
    }
    return cells;
}

Json hint_json(const Position& position, const Advice& advice) {
    if (!advice.hint) return nullptr;
    const Grounds grounds = grounds_of(position, *advice.hint);
    return {{"cell", advice.hint->cell},
            {"clues", grounds.clues},
            {"uses_mine_count", grounds.uses_mine_count},
            {"text", text::written_advice(advice)}};
}

}  // namespace

std::string json_line(const std::string& file, const Analysis& analysis) {
    Json object{{"file", file}, {"probabilities", nullptr}, {"solve_ms", analysis.solve_ms}};
    if (analysis.board > 0) object["board"] = analysis.board;
    if (analysis.advice) {
        object["best"] = analysis.best == no_cell ? Json() : Json(analysis.best);
        object["hint"] = hint_json(analysis.position, *analysis.advice);
    }
    // Last, because an ordered object copies its values as it grows.
    object["probabilities"] = probabilities_json(analysis.odds);
    return line_of(object);
}

std::string json_line(const std::string& file, const ReplayReport& report) {
    const Score& score = report.score;
    Json object{{"file", file},
                {"width", report.grid.width},
                {"height", report.grid.height},
                {"mines", report.mines},
                {"outcome", report.outcome()},
                {"time_s", score.time.count() / 1000.0},
                {"bbbv", score.board.bbbv},
                {"bbbv_solved", score.board.bbbv_solved},
                {"left", score.clicks.left},
                {"right", score.clicks.right},
                {"double", score.clicks.chords},
                {"openings", score.board.openings},
                {"islands", score.board.islands}};
    if (report.review) {
        const Review& review = *report.review;
        object["review"] = {{"proven", review.count(Verdict::Proven)},
                            {"forced_guesses", review.count(Verdict::ForcedGuess)},
                            {"needless_guesses", review.count(Verdict::NeedlessGuess)},
                            {"blunders", review.count(Verdict::Blunder)}};
    }
    return line_of(object);
}

std::string json_line(const Tally& tally, double seconds) {
    const Interval interval = tally.interval95();
    return line_of({{"games", tally.games},
                    {"wins", tally.wins},
                    {"win_rate", tally.win_rate()},
                    {"interval95", {interval.low, interval.high}},
                    {"seconds", seconds}});
}

}  // namespace mines::cli
