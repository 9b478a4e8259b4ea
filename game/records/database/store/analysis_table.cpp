#include "records/database/store/analysis_table.hpp"

#include "records/database/store/blobs.hpp"
#include "records/database/store/drill_table.hpp"
#include "records/database/store/game_table.hpp"
#include "records/database/store/schema.hpp"

namespace mines::store {
namespace {

bool shows_pace(const FinishedGame& game) {
    return !game.labels.has_any(Labels::of({Label::Assisted, Label::Repeated, Label::Variant})) &&
           !game.is_instant_restart() && game.spec.grid.cells() <= most_cells_analysed;
}

std::string encode_sums(const TimeSums& sums) {
    std::string bytes;
    for (const std::int64_t number : numbers_of(sums)) append_varint(bytes, number);
    return sealed(std::move(bytes));
}

std::optional<TimeSums> decode_sums(std::string_view blob) {
    try {
        ByteReader reader(unsealed(blob), "an analysis");
        TimeNumbers numbers{};
        for (std::int64_t& number : numbers) number = static_cast<std::int64_t>(read_varint(reader));
        return sums_from(numbers);
    } catch (const Error&) {
        return std::nullopt;
    }
}

// All the rows of this version. One scan is much quicker than a search for each game.
class StoredAnalyses {
public:
    explicit StoredAnalyses(Connection& connection) {
        if (is_version_1(connection)) return;
        Statement rows = connection.prepare("SELECT id, drilled != 0, sums FROM analyses WHERE version = ?");
        read_rows(rows.bind(TimeSums::version), [&](Statement& row) {
            Row found{row.number<GameId>(), row.number<bool>(), blobs_.size()};
            blobs_ += row.bytes();
            found.end = blobs_.size();
            rows_.push_back(found);
        });
    }

    std::optional<TimeSums> sums_of(GameId id) const {
        const Row* const row = find(id);
        if (!row) return std::nullopt;
        return decode_sums(std::string_view(blobs_).substr(row->start, row->end - row->start));
    }
    bool is_drilled(GameId id) const {
        const Row* const row = find(id);
        return row != nullptr && row->is_drilled;
    }

private:
    struct Row {
        GameId id;
        bool is_drilled;
        std::size_t start;
        std::size_t end;
    };

    const Row* find(GameId id) const {
        const auto found = std::ranges::lower_bound(rows_, id, {}, &Row::id);
        return found != rows_.end() && found->id == id ? &*found : nullptr;
    }

    std::vector<Row> rows_;  // By id.
    std::string blobs_;
};

}  // namespace

void write_analysis(Connection& connection, const GameAnalysis& analysis) {
    const FinishedGame& game = analysis.of.game;
    if (game.labels.has(Label::Imported) &&
        connection.number("SELECT count(*) FROM recordings WHERE id = ?", game.id) == 0)
        return;
    connection.run("REPLACE INTO analyses VALUES (?, ?, ?, ?)", game.id, analysis.of.needs_drills,
                   TimeSums::version, Blob{encode_sums(analysis.sums)});
    for (const Drill& drill : analysis.drills)
        insert_drill(connection, {.drill = drill, .origin = game.origin});
}

Salvaged<PlayedTime> read_played_time(Connection& connection) {
    const StoredAnalyses stored(connection);
    std::map<std::array<int, 3>, LevelSums> boards;
    Salvaged<PlayedTime> played;
    played.damaged = read_games(connection, "1", [&](const GameRow& row) {
        const FinishedGame& game = row.game;
        if (!game.is_users || !shows_pace(game)) return;
        const std::optional<TimeSums> sums = stored.sums_of(game.id);
        played.value.pending += !sums;
        if (!sums || sums->games == 0) return;
        const Grid grid = game.spec.grid;
        LevelSums& level = boards[{grid.width, grid.height, game.spec.mines}];
        level.grid = grid;
        level.mines = game.spec.mines;
        (game.is_won() ? level.won : level.others) += *sums;
    });
    for (const auto& [board, level] : boards) played.value.levels.push_back(level);
    return played;
}

std::vector<PendingGame> read_pending(Connection& connection) {
    const StoredAnalyses stored(connection);
    const auto is_drillable = [](const FinishedGame& game) {
        return game.is_users && game.labels.has(Label::Imported);
    };
    std::vector<PendingGame> games;
    read_games(connection, "1", [&](GameRow&& row) {
        if (shows_pace(row.game) && (is_drillable(row.game) || !stored.sums_of(row.game.id)))
            games.push_back({std::move(row.game)});
    });
    std::ranges::sort(games, std::greater{}, [](const PendingGame& pending) {
        return std::tuple(pending.game.is_users, pending.game.finished_at, pending.game.id);
    });
    int recent = 0;
    for (PendingGame& pending : games) {
        pending.needs_drills = is_drillable(pending.game) && ++recent <= imported_games_drilled &&
                               !stored.is_drilled(pending.game.id);
    }
    std::erase_if(games, [&](const PendingGame& pending) {
        return !pending.needs_drills && stored.sums_of(pending.game.id);
    });
    return games;
}

}  // namespace mines::store
