#pragma once

#include "records/database/database.hpp"

namespace mines::store {

// Puts a new database, with all that can be read, in the place of a damaged one, and keeps the old files
// under another name. No window may be writing meanwhile. If it throws Error, the old files are where they
// were.
RecoveryCounts replace_damaged(const std::filesystem::path& file);

}  // namespace mines::store
