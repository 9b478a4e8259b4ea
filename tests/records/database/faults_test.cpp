// Unusable files and power cuts.
#include <sqlite3.h>

#include <deque>

#include "engine/system/files.hpp"
#include "fixtures.hpp"
#include "records/database/store/blobs.hpp"

using namespace mines;
using namespace mines::testing;
using namespace std::chrono_literals;

namespace {

void check_left_alone(const DataFolder& folder, const std::string& cause, bool can_recover = true) {
    const std::string before = contents_of(folder.file);
    {
        WindowDatabase database(folder.path);
        database.resume();
        play_a_little(database);
        CHECK_THAT(problem_of(database), ContainsSubstring(cause));
        CHECK(database.problem().value().can_recover == can_recover);
        CHECK(database.unsaved_games() == 1);
        if (!can_recover) CHECK_THROWS_AS(database.recover(), Error);
        CHECK(database.setting("theme") == "dark");
        CHECK(history_of(database, expert).empty());
    }
    const bool unchanged = contents_of(folder.file) == before;
    CHECK(unchanged);
}

}  // namespace

TEST_CASE("a data folder that cannot be made is reported") {
    const DataFolder folder;
    overwrite(folder.path / "file", "text");
    WindowDatabase database(folder.path / "file");
    CHECK_THAT(problem_of(database), ContainsSubstring("not a folder"));
}

TEST_CASE("an unusable file is reported and never altered") {
    const DataFolder folder;
    leave_a_little(folder);
    std::string bytes = contents_of(folder.file);
    SECTION("from a newer version") {
        run_sql(folder.file, "PRAGMA user_version = 3");
        check_left_alone(folder, "newer version", false);
    }
    SECTION("from another program") {
        std::filesystem::remove(folder.file);
        run_sql(folder.file, "CREATE TABLE recipes (name)");
        check_left_alone(folder, "not a Minesweeper database");
    }
    SECTION("not a database") {
        overwrite(folder.file, "my shopping list");
        check_left_alone(folder, "damaged");
    }
    SECTION("cut short") {
        overwrite(folder.file, bytes.substr(0, bytes.size() / 2));
        check_left_alone(folder, "damaged");
    }
    SECTION("with any one page wiped") {
        constexpr std::size_t page = 4096;
        for (std::size_t start = 0; start < bytes.size(); start += page) {
            overwrite(folder.file, std::string(bytes).replace(start, page, page, '\0'));
            check_left_alone(folder, "damaged");
        }
    }
    SECTION("with a table missing or changed") {
        run_sql(folder.file, GENERATE("DROP TABLE unfinished", "ALTER TABLE drills RENAME due TO duf"));
        check_left_alone(folder, "damaged");
    }
}

TEST_CASE("with no folder nothing is written, but a backup has it all") {
    const DataFolder current;
    const DataFolder elsewhere;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(current.path);
    {
        engine::InlineWorkers workers;
        const WallClock clock;
        Database database(std::nullopt, workers, clock);
        CHECK_FALSE(database.resume());
        play_a_little(database);
        database.retry();
        CHECK_THAT(problem_of(database), ContainsSubstring("--data-dir"));
        CHECK(database.unsaved_games() == 1);
        CHECK(database.back_up(elsewhere.file) == ExportCounts{1, 0});
    }
    std::filesystem::current_path(before);
    CHECK(files_in(current.path) == 0);
    WindowDatabase rescued(elsewhere.path);
    check_holds_a_little(rescued, 1);
}

namespace {

// Stands between SQLite and the system, and keeps what a power cut would leave of a folder: each file as it
// was when last synced.
class SyncedCopy {
public:
    explicit SyncedCopy(const DataFolder& copy) {
        copy_ = copy.path;
        real_ = sqlite3_vfs_find(nullptr);
        vfs_ = *real_;
        vfs_.zName = "synced copy";
        vfs_.xOpen = open_file;
        sqlite3_vfs_register(&vfs_, 1);
    }
    ~SyncedCopy() {
        sqlite3_vfs_unregister(&vfs_);
        sqlite3_vfs_register(real_, 1);
    }
    SyncedCopy(const SyncedCopy&) = delete;
    SyncedCopy& operator=(const SyncedCopy&) = delete;

    static inline int syncs = 0;

private:
    struct File {
        sqlite3_io_methods methods;  // First, so that pMethods leads here.
        std::filesystem::path path;
    };

    static int open_file(sqlite3_vfs*, const char* path, sqlite3_file* file, int flags, int* out_flags) {
        const int code = real_->xOpen(real_, path, file, flags, out_flags);
        if (code != SQLITE_OK || (flags & (SQLITE_OPEN_MAIN_DB | SQLITE_OPEN_WAL)) == 0) return code;
        files_.push_back({*file->pMethods, engine::path_of(path)});
        files_.back().methods.xSync = sync;
        file->pMethods = &files_.back().methods;
        return code;
    }
    static int sync(sqlite3_file* file, int) {
        const std::filesystem::path& path = reinterpret_cast<const File*>(file->pMethods)->path;
        overwrite(copy_ / path.filename(), contents_of(path));
        ++syncs;
        return SQLITE_OK;
    }

    sqlite3_vfs vfs_{};
    static inline sqlite3_vfs* real_ = nullptr;
    static inline std::filesystem::path copy_;
    static inline std::deque<File> files_;
};

}  // namespace

TEST_CASE("a finished game survives a power cut, though an autosave does not wait for the disk") {
    const DataFolder folder;
    const DataFolder synced;
    const DataFolder after_the_cut;
    {
        const SyncedCopy copy(synced);
        engine::InlineWorkers workers;
        const WallClock clock;
        Database database(folder.path, workers, clock);
        win_a_game(database);
        const int syncs = SyncedCopy::syncs;
        database.save(started_game(expert).live());
        CHECK(SyncedCopy::syncs == syncs);
        win_a_game(database);
        copy_files(synced.path, after_the_cut.path);
    }
    WindowDatabase database(after_the_cut.path);
    CHECK(history_of(database).size() == 2);
}

TEST_CASE("a window stops writing when a newer version takes the file over") {
    const DataFolder folder;
    WindowDatabase database(folder.path);
    database.flush();
    run_sql(folder.file, "PRAGMA user_version = 3");
    database.set_setting("theme", "dark");
    CHECK_THAT(problem_of(database), ContainsSubstring("newer version"));
    CHECK(store::Connection(folder.file, store::Access::Read).number("SELECT count(*) FROM settings") == 0);
}

TEST_CASE("a stored clock that goes back reads as standing still") {
    std::vector<InputEvent> events;
    for (const int at : {-5, 700, 300, 900}) events.push_back({Millis(at)});
    const Recording recording =
        store::decode_recording(store::encode_head(nullptr, {}, 0) + store::encode_run(events), beginner);
    CHECK(std::ranges::equal(recording.events, std::array{0, 700, 700, 900}, {},
                             [](const InputEvent& event) { return event.at.count(); }));
}

TEST_CASE("a garbled recording fails its checksum, and even without one is refused or safe to play") {
    const SampleGame game = played_game(beginner, true);
    const std::string whole =
        store::encode_head(game.layout.get(), game.rules, 0) + store::encode_run(game.events);
    Random random(9);
    int refused = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string blob = store::sealed(whole);
        const int place = random.below(static_cast<int>(whole.size()));
        blob[place] = static_cast<char>(blob[place] + 1 + random.below(255));
        REQUIRE_THROWS_AS(store::unsealed(blob), Error);
        if (trial % 4 == 0) blob.insert(place, random.below(8), '\xff');
        blob.resize(trial % 2 == 0 ? whole.size() : place);
        try {
            const Recording recording = store::decode_recording(blob, beginner);
            if (!recording.layout.empty())
                REQUIRE(play_back(recording).game().spec().mines == beginner.mines);
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused > 1000);
}
