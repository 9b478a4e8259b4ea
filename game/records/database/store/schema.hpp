// The file's tables, and opening it only if they are ours.
#pragma once

#include <optional>
#include <vector>

#include "records/database/store/sqlite.hpp"

namespace mines::store {

// The log and the other files that SQLite keeps beside it, and then the file itself.
std::vector<std::filesystem::path> files_of(const std::filesystem::path& file);
// 0 for a file that is not there.
std::uintmax_t bytes_in(const std::filesystem::path& file);
bool has_log(const std::filesystem::path& file);

// Empty if nothing has been saved yet. Works on a full or read-only disk too.
std::optional<Connection> open_to_read(const std::filesystem::path& file);
// To read, whatever its header says.
Connection open_damaged(const std::filesystem::path& file);
// Creates the folder and the file if need be. A large file is checked for damage only if it is suspect.
Connection open_to_write(const std::filesystem::path& file, bool is_suspect = false);
// A file from elsewhere.
Connection open_backup(const std::filesystem::path& file);
// A new file that is thrown away if anything fails, and so needs no journal.
Connection open_draft(const std::filesystem::path& file);

// Throws DamageError unless the tables and every page are sound. It does not look inside the rows.
void check_whole_file(Connection& connection);
// Backups, and files on a read-only disk, are read as they are: without origins, names, sprints or analyses.
bool is_version_1(Connection& connection);

// One transaction, which first creates or migrates the tables, or checks that no newer version has.
void write_to(Connection& connection, const std::function<void()>& work);

// If the text that declares a table is damaged, copies the file to `scratch` and writes that text afresh
// there.
std::optional<Connection> with_tables_mended(Connection& damaged, const std::filesystem::path& scratch);

}  // namespace mines::store
