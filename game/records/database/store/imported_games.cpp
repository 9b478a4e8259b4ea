#include "records/database/store/imported_games.hpp"

#include <fmt/format.h>

#include "records/database/store/blobs.hpp"
#include "records/database/store/columns.hpp"
#include "records/database/store/name_table.hpp"
#include "records/database/store/schema.hpp"

namespace mines {
namespace store {
namespace {

// Some formats keep only hundredths of a second.
constexpr int coarsest_tick_ms = 10;

// What every format keeps of a game, however it writes the mouse: its mines, then the cell of each opening.
std::string essence_of(const Recording& recording, Play& play) {
    std::string essence = encode_head(&recording.layout, {.cell_size = recording.layout.grid().width}, 0);
    for (const InputEvent& event : recording.events) {
        const std::optional<Move> move = play.feed(event);
        if (move && opens(*move)) append_varint(essence, move->cell);
    }
    return essence;
}

std::string essence_in(std::string_view blob, const FinishedGame& game) {
    const Recording recording = recording_in(blob, game);
    Play play(recording);
    return essence_of(recording, play);
}

std::array<int, 7> twin_key(const FinishedGame& game, std::int64_t ms) {
    const BoardMeasures& board = game.score.board;
    return {game.spec.grid.width,
            game.spec.grid.height,
            game.spec.mines,
            board.bbbv,
            board.openings,
            board.islands,
            static_cast<int>(std::min<std::int64_t>(ms, Millis::max().count()))};
}

}  // namespace

OwnGames::OwnGames(Connection& connection) {
    read_games(connection, "import_id = 0", [&](const GameRow& row) {
        entries_.push_back({twin_key(row.game, row.game.score.time.count()), row.game.id});
    });
    std::ranges::sort(entries_, {}, &Entry::key);
}

bool OwnGames::hold(Connection& connection, const FinishedGame& imported,
                    const std::function<std::string()>& blob) const {
    const std::int64_t ms = imported.score.time.count();
    const std::int64_t longest = imported.score.status == Status::Playing ? INT64_MAX : ms + coarsest_tick_ms;
    const auto first =
        std::ranges::lower_bound(entries_, twin_key(imported, ms - coarsest_tick_ms), {}, &Entry::key);
    const auto end = std::ranges::upper_bound(entries_, twin_key(imported, longest), {}, &Entry::key);
    std::string essence;
    if (first == end || !survives([&] { essence = essence_in(blob(), imported); })) return false;
    return std::any_of(first, end, [&](const Entry& own) {
        bool is_twin = false;
        survives([&] {
            is_twin = essence_in(read_recording_blob(connection, own.id), imported).starts_with(essence);
        });
        return is_twin;
    });
}

int insert_imported(Connection& connection, const OwnGames& own, DamagedGames& damaged, ImportId import_id,
                    std::span<const PackedGame> games) {
    int added = 0;
    for (const PackedGame& packed : games) {
        if (own.hold(connection, packed.game, [&] { return packed.recording; })) continue;
        GameRow row{packed.game, packed.game.finished_at};
        row.game.origin.import_id = import_id;
        damaged.make_way_for(connection, row.game.id);
        added += insert_game(connection, row, packed.recording);
    }
    return added;
}

int delete_imported_twins(Connection& connection) {
    std::vector<GameRow> imported;
    read_games(connection, "import_id != 0", [&](GameRow&& row) { imported.push_back(std::move(row)); });
    if (imported.empty()) return 0;
    const OwnGames played_here(connection);
    int deleted = 0;
    for (const GameRow& row : imported) {
        if (!played_here.hold(connection, row.game,
                              [&] { return read_recording_blob(connection, row.game.id); }))
            continue;
        delete_game(connection, row);
        ++deleted;
    }
    return deleted;
}

std::vector<GameRow> games_of_import(Connection& connection, ImportId import_id) {
    std::vector<GameRow> games;
    read_games(connection, fmt::format("import_id != 0 AND import_id = {}", import_id),
               [&](GameRow&& row) { games.push_back(std::move(row)); });
    return games;
}

Salvaged<std::vector<Import>> read_imports(Connection& connection) {
    Salvaged<std::vector<Import>> imports;
    if (is_version_1(connection)) return imports;
    Statement rows = connection.prepare(
        "SELECT import_id, count(*) FROM games WHERE import_id != 0 GROUP BY 1 ORDER BY 1 DESC");
    imports.damaged = read_rows(rows, [&](Statement& row) {
        const auto id = row.number<ImportId>(1);
        imports.value.push_back({id, date_in(id).value_or(Timestamp{}), row.number()});
    });
    return imports;
}

Salvaged<std::vector<PlayerName>> read_players(Connection& connection) {
    Salvaged<std::vector<PlayerName>> players;
    if (is_version_1(connection)) return players;
    const Claims claims = salvage_claims(connection).value;
    Statement rows = connection.prepare(
        "SELECT player, count(*) FROM games WHERE import_id != 0 GROUP BY 1 ORDER BY 2 DESC, 1");
    players.damaged = read_rows(rows, [&](Statement& row) {
        PlayerName player{read_name(row), row.number()};
        const auto claim = claims.find(player.name);
        player.is_decided = claim != claims.end();
        player.is_users = player.is_decided && claim->second.is_users;
        players.value.push_back(std::move(player));
    });
    return players;
}

}  // namespace store

PackedGame pack_game(const Recording& recording, FinishedGame game) {
    Play play(recording);
    std::string essence = store::essence_of(recording, play);
    game.score = score_of(play);
    if (game.score.status == Status::Ready) throw Error("nothing is opened in this replay");
    store::append_varint(essence, game.score.time.count() / store::coarsest_tick_ms);
    game.id = store::undated_id(store::fingerprint_of(essence));
    game.spec.grid = recording.layout.grid();
    game.spec.mines = recording.layout.mine_count();
    game.labels.add(Label::Imported);
    return {std::move(game), store::sealed(store::encode_recording(recording))};
}

}  // namespace mines
