// Moving records out of the database and into it.
#pragma once

#include "records/database/database.hpp"
#include "records/database/store/worker.hpp"

namespace mines::store {

std::string csv_of(std::span<const FinishedGame> games);

// The backup also gets the writes that the database's own disk has refused.
void back_up(const std::filesystem::path& database, std::span<const Write> unsaved,
             const std::filesystem::path& backup);

MergeCounts merge(const std::filesystem::path& backup, const std::filesystem::path& database);

}  // namespace mines::store
