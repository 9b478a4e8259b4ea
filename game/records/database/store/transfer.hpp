// Moving records out of the database and into it.
#pragma once

#include "records/database/database.hpp"
#include "records/database/store/sqlite.hpp"

namespace mines::store {

using Change = std::function<void(Connection&)>;

struct Write {
    Change change;
    std::string key;                       // Unless it is empty, this replaces any waiting write that has it.
    std::optional<FinishedGame> finished;  // The game that it adds to the history.
};
using Writes = std::vector<std::shared_ptr<const Write>>;

// All that a window has, at one moment.
struct Contents {
    std::optional<Connection> saved;
    Writes unsaved;
    bool is_file_unreadable = false;
};

struct Progress {
    std::stop_token stop;
    std::atomic<float>* fraction = nullptr;

    // Throws Error if asked to stop.
    void report(std::size_t done, std::size_t total) const;
};

ExportCounts back_up(Contents contents, const std::filesystem::path& file, const Progress& progress);

// Copies the games, drills, names and sprints that are sound, by handing `commit` a batch at a time.
MergeCounts merge(Connection& from, const std::function<void(const Change&)>& commit,
                  const Progress& progress);
// Those, the settings and the unfinished games, into a new file.
MergeCounts copy_to_draft(Contents contents, const std::filesystem::path& draft, const Progress& progress);

}  // namespace mines::store
