#include "records/database/store/game_table.hpp"

#include "records/database/store/blobs.hpp"
#include "records/database/store/columns.hpp"

namespace mines::store {
namespace {

constexpr std::int64_t end_of_year_9999_ms = 253'402'300'800'000;
constexpr int most_clicks = std::numeric_limits<int>::max() / 3;  // Of one kind, so that their sum fits.

void bind_category(Statement& statement, const Category& category) {
    statement.bind(category.width, category.height, category.mines, static_cast<int>(category.mode));
}

FinishedGame read_game(Statement& row, const Category& category) {
    FinishedGame game{.spec = read_spec(row, category)};
    game.finished_at +=
        Timestamp::duration(row.number<std::int64_t>(-end_of_year_9999_ms, end_of_year_9999_ms));
    game.id = row.number<GameId>();
    game.labels = read_labels(row);
    const auto clicks = [&] { return row.number(-most_clicks, most_clicks); };
    game.score = {row.number<Status>(static_cast<int>(Status::Playing), static_cast<int>(Status::Lost)),
                  Millis(row.number()),
                  {row.number(0), row.number(0), row.number(0), row.number(0)},
                  {clicks(), clicks(), clicks()},
                  row.number<bool>()};
    return game;
}

}  // namespace

bool insert_game(Connection& connection, const FinishedGame& game, std::string_view recording) {
    if (!connection.run("INSERT OR IGNORE INTO recordings VALUES (?, ?)", game.id, Blob{recording}))
        return false;
    Statement insert =
        connection.prepare("INSERT INTO games VALUES (?,?,?,?,?,?,?, ?,?,?, ?,?, ?,?,?,?, ?,?,?, ?)");
    bind_spec(insert, game.spec);
    const auto& [status, time, board, clicks, no_flag] = game.score;
    insert.bind(game.finished_at.time_since_epoch().count(), game.id, game.labels.bits);
    insert.bind(static_cast<int>(status), time.count());
    insert.bind(board.bbbv, board.bbbv_solved, board.openings, board.islands);
    insert.bind(clicks.left, clicks.right, clicks.chords, no_flag);
    insert.next_row();
    return true;
}

// Leaps from each category to the next, where DISTINCT would visit every game.
std::vector<Category> read_categories(Connection& connection) {
    std::vector<Category> categories;
    for (;;) {
        Statement row = connection.prepare(
            "SELECT width, height, mines, mode FROM games WHERE (width, height, mines, mode) >= (?, ?, ?, ? "
            "+ 1) "
            "ORDER BY 1, 2, 3, 4 LIMIT 1");
        const Category last = categories.empty() ? Category{} : categories.back();
        bind_category(row, last);
        if (!row.next_row()) return categories;
        categories.push_back(read_category(row));
        if (categories.back() <= last) fail_as_damaged("its games are out of order");
    }
}

std::vector<FinishedGame> read_history(Connection& connection, const Category& category) {
    Statement row = connection.prepare(
        "SELECT first_click, grade, seed, finished_at, id, labels, status, time_ms, bbbv, bbbv_solved, "
        "openings, "
        "islands, left_clicks, right_clicks, chords, no_flag "
        "FROM games WHERE width = ? AND height = ? AND mines = ? AND mode = ? ORDER BY finished_at, id");
    bind_category(row, category);
    std::vector<FinishedGame> history;
    while (row.next_row()) history.push_back(read_game(row, category));
    return history;
}

std::vector<FinishedGame> read_whole_history(Connection& connection) {
    std::vector<FinishedGame> games;
    for (const Category& category : read_categories(connection)) {
        const std::vector<FinishedGame> history = read_history(connection, category);
        games.insert(games.end(), history.begin(), history.end());
    }
    if (std::ssize(games) != connection.number("SELECT count(*) FROM games"))
        fail_as_damaged("a game has an impossible board");
    std::ranges::stable_sort(games, {}, &FinishedGame::finished_at);
    return games;
}

std::string read_recording_blob(Connection& connection, GameId id) {
    Statement row = connection.prepare("SELECT recording FROM recordings WHERE id = ?");
    if (!row.bind(id).next_row()) fail_as_damaged("a game's moves are missing");
    return std::string(row.bytes());
}

Recording read_recording(Connection& connection, const FinishedGame& game) {
    Recording recording = decode_recording(unsealed(read_recording_blob(connection, game.id)), game.spec);
    if (recording.layout.empty()) fail_as_damaged("a finished game has no mines");
    return recording;
}

}  // namespace mines::store
