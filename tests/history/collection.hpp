#pragma once

#include "history/analysis.hpp"
#include "history/importer.hpp"
#include "records/database/fixtures.hpp"
#include "records/formats/files.hpp"

namespace mines::testing {

inline Recording beginner_game(Seed seed, bool win = true) {
    return played_game(spec_of(levels[1], seed), win).recording();
}

inline Timestamp day(int number) { return std::chrono::sys_days(std::chrono::days(19'000 + number)); }

// A player's database, and a folder of replays.
struct Collection {
    ScratchFolder replays;
    DataFolder folder;
    std::unique_ptr<engine::Workers> workers = engine::background_workers();
    WindowDatabase database{folder.path};

    std::filesystem::path save(const std::string& name, const ReplayFile& replay) const {
        std::filesystem::path path = replays.path() / name;
        std::filesystem::create_directories(path.parent_path());
        save_game(path, replay);
        return path;
    }
    ImportResult import_from(const std::filesystem::path& path, const Effort& effort = {}) {
        return import_replays(database, std::span(&path, 1), *workers, effort);
    }
    ImportResult import_all(const Effort& effort = {}) { return import_from(replays.path(), effort); }
    int analyse(const Effort& effort = {}) { return analyse_pending(database, *workers, effort); }
    Statistics statistics() { return answer(database, &Database::statistics, category_of(beginner)); }
    MergeCounts merge(Collection& other) {
        const DataFolder backup;
        other.database.back_up(backup.file);
        return database.merge(backup.file);
    }
};

}  // namespace mines::testing
