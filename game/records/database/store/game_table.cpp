#include "records/database/store/game_table.hpp"

#include <fmt/format.h>

#include "records/database/store/blobs.hpp"
#include "records/database/store/columns.hpp"
#include "records/database/store/name_table.hpp"

namespace mines::store {
namespace {

constexpr std::int64_t end_of_year_9999_ms = 253'402'300'800'000;
constexpr int most_clicks = std::numeric_limits<int>::max() / 3;  // Of one kind, so that their sum fits.

// An id up to this is random. One above it holds a date, and below that a serial number.
constexpr GameId last_undated_id = GameId{1} << 62U;
constexpr GameId serials = 1 << 20;

// All but those of the board.
std::string game_columns(Connection& connection) {
    return fmt::format(
        "first_click, grade, seed, finished_at, id, labels, status, time_ms, bbbv, bbbv_solved, openings, "
        "islands, left_clicks, right_clicks, chords, no_flag, {}",
        origin_columns(connection));
}

// Far cheaper than letting a list of games grow. 0 if a page is damaged.
std::size_t count_games(Connection& connection) {
    std::int64_t count = 0;
    survives([&] { count = connection.number("SELECT count(*) FROM games"); });
    return static_cast<std::size_t>(count);
}

GameRow read_game(Statement& row, const BoardSpec& board, const Claims& claims) {
    FinishedGame game{.spec = read_spec(row, board)};
    const Timestamp place(
        Timestamp::duration(row.number<std::int64_t>(-end_of_year_9999_ms, end_of_year_9999_ms)));
    game.id = row.number<GameId>();
    game.finished_at = date_in(game.id).value_or(place);
    game.labels = read_labels(row);
    const auto cells = [&] { return row.number(0, game.spec.grid.cells()); };
    const auto clicks = [&] { return row.number(-most_clicks, most_clicks); };
    game.score = {row.number<Status>(static_cast<int>(Status::Playing), static_cast<int>(Status::Lost)),
                  Millis(row.number(0)),
                  {cells(), cells(), cells(), cells()},
                  {clicks(), clicks(), clicks()},
                  row.number<bool>()};
    game.origin = read_origin(row);
    game.is_users = is_users(game.origin, claims);
    if (game.score.board.bbbv_solved > game.score.board.bbbv ||
        game.labels.has(Label::Imported) != (game.origin.import_id != 0))
        fail_as_damaged();
    return {std::move(game), place};
}

}  // namespace

GameId game_id(Timestamp date, std::uint64_t serial) {
    const std::int64_t ms = date.time_since_epoch().count();
    if (ms <= 0 || ms >= last_undated_id / serials) return random_id();
    return last_undated_id + ms * serials + static_cast<GameId>(serial % serials);
}

GameId undated_id(std::uint64_t hash) { return static_cast<GameId>(hash % last_undated_id) + 1; }

std::optional<Timestamp> date_in(GameId id) {
    if (id <= last_undated_id) return std::nullopt;
    return Timestamp(Timestamp::duration((id - last_undated_id) / serials));
}

bool insert_game(Connection& connection, const GameRow& row, std::string_view recording) {
    const FinishedGame& game = row.game;
    if (!connection.run("INSERT OR IGNORE INTO recordings VALUES (?, ?)", game.id, Blob{recording})) {
        // Another format's copy of an imported game has other bytes, and is no better.
        const std::string stored = read_recording_blob(connection, game.id);
        if (stored == recording || survives([&] { check_recording(stored, game.spec); })) return false;
        connection.run("UPDATE recordings SET recording = ? WHERE id = ?", Blob{recording}, game.id);
        connection.run("DELETE FROM analyses WHERE id = ?", game.id);
        return false;
    }
    Statement insert =
        connection.prepare("REPLACE INTO games VALUES (?,?,?,?,?,?,?, ?,?,?, ?,?, ?,?,?,?, ?,?,?, ?, ?,?)");
    bind_spec(insert, game.spec);
    const auto& [status, time, board, clicks, no_flag] = game.score;
    insert.bind(row.place.time_since_epoch().count(), game.id, game.labels.bits);
    insert.bind(static_cast<int>(status), time.count());
    insert.bind(board.bbbv, board.bbbv_solved, board.openings, board.islands);
    insert.bind(clicks.left, clicks.right, clicks.chords, no_flag, game.origin.import_id, game.origin.player);
    insert.next_row();
    return true;
}

void append_game(Connection& connection, const FinishedGame& game, std::string_view recording) {
    const BoardSpec& spec = game.spec;
    const Timestamp next_place(Timestamp::duration(connection.number(
        "SELECT max(finished_at) + 1 FROM games "
        "WHERE width = ? AND height = ? AND mines = ? AND mode = ? AND finished_at < ?",
        spec.grid.width, spec.grid.height, spec.mines, static_cast<int>(spec.mode), end_of_year_9999_ms)));
    insert_game(connection, {game, std::max(game.finished_at, next_place)}, recording);
}

void delete_game(Connection& connection, const GameRow& row) {
    const BoardSpec& spec = row.game.spec;
    connection.run(
        "DELETE FROM games WHERE (width, height, mines, mode, finished_at, id) = (?, ?, ?, ?, ?, ?)",
        spec.grid.width, spec.grid.height, spec.mines, static_cast<int>(spec.mode),
        row.place.time_since_epoch().count(), row.game.id);
    connection.run("DELETE FROM recordings WHERE id = ?", row.game.id);
    connection.run("DELETE FROM analyses WHERE id = ?", row.game.id);
}

// This and the history visit every game. A search by key would stop at one whose key is damaged.
Salvaged<std::vector<Category>> read_categories(Connection& connection) {
    std::set<Category> categories;
    Statement rows = connection.prepare("SELECT DISTINCT width, height, mines, mode, first_click FROM games");
    const int damaged = read_rows(rows, [&](Statement& row) {
        BoardSpec spec = read_board(row);
        spec.first_click = read_first_click(row);
        categories.insert(category_of(spec));
    });
    return {{categories.begin(), categories.end()}, damaged};
}

Salvaged<std::vector<FinishedGame>> read_history(Connection& connection, const Category& category) {
    Salvaged<std::vector<FinishedGame>> history;
    const Salvaged<Claims> claims = salvage_claims(connection);
    Statement rows = connection.prepare(
        fmt::format("SELECT {} FROM games WHERE +width = ? AND +height = ? AND +mines = ? AND +mode = ? "
                    "ORDER BY width, height, mines, mode, finished_at, id",
                    game_columns(connection)));
    rows.bind(category.width, category.height, category.mines, static_cast<int>(category.mode));
    const BoardSpec board{{category.width, category.height}, category.mines, category.mode};
    history.value.reserve(count_games(connection));
    history.damaged = claims.damaged + read_rows(rows, [&](Statement& row) {
                          GameRow found = read_game(row, board, claims.value);
                          if (category_of(found.game.spec) == category)
                              history.value.push_back(std::move(found.game));
                      });
    return history;
}

int read_games(Connection& connection, std::string_view condition,
               const std::function<void(GameRow&&)>& use) {
    const Salvaged<Claims> claims = salvage_claims(connection);
    Statement rows = connection.prepare(fmt::format(
        "SELECT width, height, mines, mode, {} FROM games WHERE {}", game_columns(connection), condition));
    return claims.damaged +
           read_rows(rows, [&](Statement& row) { use(read_game(row, read_board(row), claims.value)); });
}

Salvaged<std::vector<GameRow>> salvage_games(Connection& connection) {
    Salvaged<std::vector<GameRow>> games;
    games.value.reserve(count_games(connection));
    const std::string columns = fmt::format("width, height, mines, mode, {}", game_columns(connection));
    const Claims claims = salvage_claims(connection).value;
    games.damaged =
        salvage(connection, {"games", {"width", "height", "mines", "mode", "finished_at", "id"}, columns},
                [&](Statement& row) { games.value.push_back(read_game(row, read_board(row), claims)); });
    // A damaged page does not say how many games it held, and may not even show, but each had a recording.
    int recordings = 0;
    if (!survives(
            [&] { recordings = static_cast<int>(connection.number("SELECT count(*) FROM recordings")); }))
        salvage(connection, {"recordings", {"id"}, "0"}, [&](Statement&) { ++recordings; });
    games.damaged = std::max(games.damaged, recordings - static_cast<int>(games.value.size()));
    if (!std::ranges::is_sorted(games.value, {}, &GameRow::place))
        std::ranges::stable_sort(games.value, {}, &GameRow::place);
    return games;
}

DamagedGames::DamagedGames(Connection& connection) {
    std::vector<GameId> ids;
    if (read_games(connection, "1", [&](const GameRow& row) { ids.push_back(row.game.id); }) > 0)
        sound_.emplace(ids.begin(), ids.end());
}

void DamagedGames::make_way_for(Connection& connection, GameId id) {
    if (sound_ && sound_->insert(id).second && connection.run("DELETE FROM recordings WHERE id = ?", id))
        connection.run("DELETE FROM games WHERE id = ?", id);
}

void sort_by_date(std::vector<GameRow>& rows) {
    const auto date_of = [](const GameRow& row) { return row.game.finished_at; };
    if (!std::ranges::is_sorted(rows, {}, date_of)) std::ranges::stable_sort(rows, {}, date_of);
}

std::string read_recording_blob(Connection& connection, GameId id) {
    Statement row = connection.prepare("SELECT recording FROM recordings WHERE id = ?");
    if (!row.bind(id).next_row()) fail_as_damaged();
    return std::string(row.bytes());
}

Recording recording_in(std::string_view blob, const FinishedGame& game) {
    Recording recording = decode_recording(unsealed(blob), game.spec);
    if (recording.layout.empty()) fail_as_damaged();
    return recording;
}

std::optional<Recording> find_recording(Connection& connection, const FinishedGame& game) {
    std::optional<Recording> recording;
    survives([&] { recording = recording_in(read_recording_blob(connection, game.id), game); });
    return recording;
}

}  // namespace mines::store
