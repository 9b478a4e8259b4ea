#include "cli/json.hpp"

#include <nlohmann/json.hpp>

#include "records/formats/dates.hpp"
#include "text/pace.hpp"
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

double seconds_in(std::int64_t ms) { return static_cast<double>(ms) / 1000; }
double seconds_in(Millis time) { return seconds_in(time.count()); }

template <class Time>
Json time_budget_json(const ByPart<Time>& time) {
    Json budget;
    for (const TimePart part : all_time_parts)
        (pattern_of(part) ? budget["reading"] : budget)[std::string(name_of(part))] = seconds_in(time[part]);
    return budget;
}

void add_game_keys(Json& object, const ReplayReport& report) {
    const Counters& counters = report.counters;
    const Score& score = counters.score;
    const Zini zini = report.zini.value_or(Zini{});
    const auto from_moves = [&](auto figure) { return report.zini ? Json(figure) : Json(); };
    const std::optional<double> speed = stnb(score, report.grid, report.mines);
    object["width"] = report.grid.width;
    object["height"] = report.grid.height;
    object["mines"] = report.mines;
    object["outcome"] = report.outcome();
    object["time_s"] = seconds_in(score.time);
    object["bbbv"] = score.board.bbbv;
    object["bbbv_solved"] = score.board.bbbv_solved;
    object["left"] = score.clicks.left;
    object["right"] = score.clicks.right;
    object["double"] = score.clicks.chords;
    object["openings"] = score.board.openings;
    object["islands"] = score.board.islands;
    object["player"] = report.player;
    object["effective_left"] = from_moves(counters.effective.left);
    object["effective_right"] = from_moves(counters.effective.right);
    object["effective_double"] = from_moves(counters.effective.chords);
    object["path"] = from_moves(counters.path);
    object["stnb"] = speed ? Json(*speed) : Json();
    object["zini"] = from_moves(zini.greedy);
    object["human_zini"] = from_moves(zini.human);
}

Json level_json(const LevelReport& report) {
    Json level{{"width", report.grid.width},
               {"height", report.grid.height},
               {"mines", report.mines},
               {"games", report.sums.games},
               {"is_estimate", report.is_estimate},
               {"time_s", seconds_in(report.time())},
               {"time_budget", time_budget_json(report.a_game)},
               {"compared_with", nullptr},
               {"practise", Json::array()}};
    if (const std::optional<Band>& band = report.band) {
        level["compared_with"] = {{"players", band->players},
                                  {"games", band->games},
                                  {"time_s", seconds_in(band->time())},
                                  {"time_budget", time_budget_json(band->ms)}};
    }
    for (const TimePart part : report.advice) {
        level["practise"].push_back(
            {{"part", name_of(part)},
             {"to_win_s", seconds_in(report.to_win(part))},
             {"text", text::joined(text::cost_of(report, part), text::practice_for(part))}});
    }
    return level;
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
    Json object{{"file", file}};
    add_game_keys(object, report);
    if (report.review) {
        const Review& review = *report.review;
        object["review"] = {{"proven", review.count(Verdict::Proven)},
                            {"forced_guesses", review.count(Verdict::ForcedGuess)},
                            {"needless_guesses", review.count(Verdict::NeedlessGuess)},
                            {"blunders", review.count(Verdict::Blunder)}};
        object["time_budget"] = time_budget_json(report.time.ms);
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

std::string json_line(const std::string& file, int board, const ClickPlan& plan, double solve_ms) {
    Json::array_t moves;
    for (const Move& move : plan.moves) {
        const char* const other = move.action == Action::Chord ? "chord" : "flag";
        moves.push_back(Json::array({move.action == Action::Open ? "open" : other, move.cell}));
    }
    Json object{{"file", file}, {"clicks", plan.clicks()}, {"moves", nullptr}, {"solve_ms", solve_ms}};
    if (board > 0) object["board"] = board;
    object["moves"] = std::move(moves);
    return line_of(object);
}

std::string json_line(const ImportResult& result) {
    return line_of(
        {{"added", result.added}, {"duplicates", result.duplicates}, {"refused", result.refused.size()}});
}

std::string json_line(const FinishedGame& game, const ReplayReport& report) {
    Json object;
    add_game_keys(object, report);
    object["mode"] = name_of(game.spec.mode);
    Json& labels = object["labels"] = Json::array();
    for (std::size_t label = 0; label < label_names.size(); ++label) {
        if (game.labels.has(static_cast<Label>(label))) labels.push_back(label_names[label]);
    }
    object["finished_at"] = formats::utc_text(game.finished_at);
    return line_of(object);
}

std::string json_line(std::span<const LevelSums> played, std::span<const LevelReport> reports) {
    TimeSums all;
    for (const LevelSums& level : played) (all += level.won) += level.others;
    Json::array_t level_reports;
    std::ranges::transform(reports, std::back_inserter(level_reports), level_json);
    return line_of({{"games", all.games},
                    {"time_s", seconds_in(all.ms.total())},
                    {"time_budget", time_budget_json(all.ms)},
                    {"levels", level_reports}});
}

}  // namespace mines::cli
