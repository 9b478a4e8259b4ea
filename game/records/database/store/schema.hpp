// The file's tables, and opening it only if they are ours.
#pragma once

#include <optional>

#include "records/database/store/sqlite.hpp"

namespace mines::store {

// Empty if nothing has been saved yet. Works on a full or read-only disk too.
std::optional<Connection> open_to_read(const std::filesystem::path& file);
// Creates the folder and the file if need be.
Connection open_to_write(const std::filesystem::path& file);
// A file from elsewhere, checked from end to end.
Connection open_backup(const std::filesystem::path& file);

// Throws Error if any page is damaged.
void check_every_page(Connection& connection);

// One transaction, which first creates the tables or checks that no newer version has changed them.
void write_to(Connection& connection, const std::function<void()>& work);

}  // namespace mines::store
