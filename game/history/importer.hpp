// Bringing replay files into the player's history.
#pragma once

#include "records/database/database.hpp"
#include "records/formats/game_file.hpp"
#include "solver/effort.hpp"

namespace mines {

struct RefusedFile {
    std::filesystem::path path;
    Message cause;  // As in "cannot import FILE: {cause}".
};

struct ImportResult {
    ImportId id = 0;  // For Database::take_back(). An import that added nothing is not listed.
    int added = 0;
    int duplicates = 0;
    std::vector<RefusedFile> refused;  // In the order met.
    bool is_cancelled = false;         // What was added until then stays.
};

// Folders are searched in depth. It belongs on a worker, and throws Error only if nothing can be saved.
// Follow it with analyse_pending().
ImportResult import_replays(Database& database, std::span<const std::filesystem::path> paths,
                            engine::Workers& workers, const Effort& effort = {});

// What a replay says about its game, as the history would label it. Label::Imported is not among them.
Labels labels_of(const ReplayFile& replay);

}  // namespace mines
