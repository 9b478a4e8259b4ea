#include "records/database/store/schema.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "engine/system/files.hpp"
#include "records/database/store/salvage.hpp"

namespace mines::store {
namespace {

constexpr std::int64_t application_id = 0x4d696e65;  // "Mine".
constexpr std::int64_t schema_version = 2;

// Games are stored in the order that the statistics read them, and apart from their bulky recordings.
constexpr const char* first_tables = R"(
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;
CREATE TABLE games (
  width INT, height INT, mines INT, mode INT, first_click INT, grade INT, seed INT,
  finished_at INT, id INT, labels INT, status INT, time_ms INT, bbbv INT, bbbv_solved INT,
  openings INT, islands INT, left_clicks INT, right_clicks INT, chords INT, no_flag INT,
  PRIMARY KEY (width, height, mines, mode, finished_at, id)) WITHOUT ROWID;
CREATE TABLE recordings (id INTEGER PRIMARY KEY, recording BLOB);
CREATE TABLE unfinished (
  width INT, height INT, mines INT, mode INT, first_click INT, grade INT, seed INT,
  slot INTEGER PRIMARY KEY, saved_at INT, revision INT, labels INT, elapsed_ms INT);
CREATE TABLE unfinished_parts (slot INT, part INT, bytes BLOB, PRIMARY KEY (slot, part));
CREATE TABLE drills (
  id INTEGER PRIMARY KEY, pattern INT, focus INT, time_lost_ms INT, lost_game INT, streak INT, due INT,
  attempts INT, misses INT, width INT, height INT, mines INT, tiles BLOB);
)";
constexpr int first_table_count = 6;

// Version 2 adds these, and rewrites no row.
constexpr const char* later_tables = R"(
CREATE TABLE names (name TEXT PRIMARY KEY, is_users INT, saved_at INT) WITHOUT ROWID;
CREATE TABLE sprints (pattern INTEGER PRIMARY KEY, reaction_ms INT, streak INT, due INT, saved_at INT);
CREATE TABLE analyses (id INTEGER PRIMARY KEY, drilled INT, version INT, sums BLOB);
)";
constexpr int later_table_count = 3;
constexpr std::array tables_with_origin{"games", "drills"};
constexpr std::array origin_definitions{"import_id INT DEFAULT 0", "player TEXT DEFAULT ''"};

// Reading a larger file from end to end at every launch would cost too much. Damage in one is found on
// contact.
constexpr std::uintmax_t largest_file_checked = 16U << 20U;

std::filesystem::path with_suffix(std::filesystem::path file, const char* suffix) { return file += suffix; }

// 0 if it has no tables yet. Call it inside a transaction, as another window may be creating them.
std::int64_t version_of(Connection& connection) {
    const std::int64_t id = connection.number("PRAGMA application_id");
    if (id == 0 && connection.number("SELECT count(*) FROM sqlite_master") == 0) return 0;
    if (id != application_id) throw DamageError("the file is not a Minesweeper database");
    const std::int64_t version = connection.number("PRAGMA user_version");
    if (version > schema_version) throw Error("the file is from a newer version of the game");
    if (version < 1) fail_as_damaged();
    return version;
}

// A new file takes the same steps as an old one, so the two cannot differ.
void upgrade(Connection& connection, std::int64_t version) {
    std::string script = fmt::format("{}{}", version == 0 ? first_tables : "", later_tables);
    for (const char* table : tables_with_origin) {
        for (const char* column : origin_definitions)
            script += fmt::format("ALTER TABLE {} ADD COLUMN {};", table, column);
    }
    script +=
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, schema_version);
    connection.run_script(script.c_str());
}

void check_tables(Connection& connection, std::int64_t version) {
    const std::string added = fmt::format(", {}", fmt::join(origin_definitions, ", "));
    const std::int64_t as_declared = connection.number(
        "SELECT count(*) FROM sqlite_master WHERE instr(? || ?, replace(sql, ?, '') || ';')", first_tables,
        later_tables, added);
    const std::int64_t with_origin =
        connection.number("SELECT count(*) FROM sqlite_master WHERE instr(sql, ?)", added);
    const bool is_first = version == 1;
    if (as_declared != first_table_count + (is_first ? 0 : later_table_count) ||
        with_origin != (is_first ? 0 : std::ssize(tables_with_origin)))
        fail_as_damaged();
}

Connection begin_reading(const std::filesystem::path& file, Access access) {
    Connection connection(file, access);
    // This writes nothing. It lets SQLite read what is left of a file that was cut short.
    connection.run_script("PRAGMA writable_schema = ON");
    connection.run("BEGIN");  // All that is read through it belongs to one moment.
    return connection;
}

std::optional<Connection> open_with_tables(const std::filesystem::path& file, Access access) {
    Connection connection = begin_reading(file, access);
    if (version_of(connection) == 0) return std::nullopt;
    return connection;
}

// With a write-ahead log, readers and the writer never wait for each other.
void use_log(Connection& connection) {
    // When two windows switch a new file at once, SQLite refuses one of them without waiting.
    for (int tries_left = 3;; --tries_left) {
        try {
            return connection.run_script("PRAGMA journal_mode = WAL");
        } catch (const BusyError&) {
            if (tries_left == 0) throw;
            connection.transact([] {});  // This does wait its turn.
        }
    }
}

}  // namespace

std::vector<std::filesystem::path> files_of(const std::filesystem::path& file) {
    return {with_suffix(file, "-wal"), with_suffix(file, "-shm"), with_suffix(file, "-journal"), file};
}

std::uintmax_t bytes_in(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    return error ? 0 : size;
}

bool has_log(const std::filesystem::path& file) {
    std::error_code missing;  // SQLite follows links, and keeps the log beside the real file.
    const std::filesystem::path real = std::filesystem::canonical(file, missing);
    return !missing && bytes_in(with_suffix(real, "-wal")) > 0;
}

std::optional<Connection> open_to_read(const std::filesystem::path& file) {
    if (bytes_in(file) == 0) return std::nullopt;
    // The side files inherit the file's permissions, and would stay read-only after the file no longer was.
    if (engine::is_write_protected(file) && !has_log(file)) return open_with_tables(file, Access::ReadAtRest);
    try {
        return open_with_tables(file, Access::Read);
    } catch (const BusyError&) {
        throw;
    } catch (const DiskError&) {
        // The disk has no room for the log's index. If there is no log either, nobody is writing.
        if (has_log(file)) throw;
        return open_with_tables(file, Access::ReadAtRest);
    }
}

Connection open_damaged(const std::filesystem::path& file) { return begin_reading(file, Access::Read); }

Connection open_to_write(const std::filesystem::path& file, bool is_suspect) {
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) fail_on_disk(error);
    if (engine::is_write_protected(file.parent_path()))
        fail_on_disk(std::make_error_code(std::errc::permission_denied));
    if (engine::is_write_protected(file))
        fail_on_disk(std::make_error_code(std::errc::read_only_file_system));

    Connection connection(file, Access::Write);
    connection.run("BEGIN");
    if (version_of(connection) > 0 && (is_suspect || bytes_in(file) <= largest_file_checked))
        check_whole_file(connection);
    connection.run("COMMIT");
    use_log(connection);
    // A short log keeps the launch after a crash quick.
    connection.run_script("PRAGMA wal_autocheckpoint = 250; PRAGMA journal_size_limit = 1100000");
    return connection;
}

Connection open_backup(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) throw Error("there is no such file");
    if (engine::is_reserved(file)) fail_on_disk(std::make_error_code(std::errc::device_or_resource_busy));
    std::optional<Connection> backup =
        open_with_tables(file, has_log(file) ? Access::Read : Access::ReadAtRest);
    if (!backup) throw Error("the file is empty");
    return std::move(*backup);
}

Connection open_draft(const std::filesystem::path& file) {
    Connection connection(file, Access::Write);
    connection.run_script(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA "
        "cache_size = -32000");
    return connection;
}

void check_whole_file(Connection& connection) {
    check_tables(connection, version_of(connection));
    Statement verdict = connection.prepare("PRAGMA quick_check(1)");
    if (!verdict.next_row() || verdict.bytes() != "ok") fail_as_damaged();
}

// Goes by the tables, as the header may be what is damaged.
bool is_version_1(Connection& connection) {
    try {
        return connection.number("SELECT count(*) FROM sqlite_master WHERE instr(sql, ?)",
                                 origin_definitions[0]) == 0;
    } catch (const DamageError&) {
        return true;
    }
}

std::optional<Connection> with_tables_mended(Connection& damaged, const std::filesystem::path& scratch) {
    const std::int64_t version = is_version_1(damaged) ? 1 : schema_version;
    if (survives([&] { check_tables(damaged, version); })) return std::nullopt;
    const bool is_mended = survives([&] {
        Connection sound = open_draft(scratch);
        version == 1 ? sound.run_script(first_tables) : upgrade(sound, 0);
        std::vector<std::array<std::string, 2>> tables;
        for (Statement rows = sound.prepare("SELECT name, sql FROM sqlite_master WHERE type = 'table'");
             rows.next_row();)
            tables.push_back({std::string(rows.bytes()), std::string(rows.bytes())});

        damaged.copy_pages_to(sound, [](std::size_t, std::size_t) {});
        sound.run_script("PRAGMA writable_schema = ON");
        for (const auto& [name, sql] : tables) {
            sound.run(
                "UPDATE sqlite_master SET type = 'table', name = ?1, tbl_name = ?1, sql = ?2 "
                "WHERE name = ?1 OR sql = ?2",
                name, sql);
        }
        sound.run_script("PRAGMA journal_mode = WAL; PRAGMA journal_mode = OFF");
    });
    return is_mended ? std::optional(open_damaged(scratch)) : std::nullopt;
}

void write_to(Connection& connection, const std::function<void()>& work) {
    connection.transact([&] {
        if (const std::int64_t version = version_of(connection); version < schema_version)
            upgrade(connection, version);
        work();
    });
}

}  // namespace mines::store
