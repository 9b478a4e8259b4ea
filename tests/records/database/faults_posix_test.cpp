// Failing disks and sudden death, brought about with POSIX's calls.
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <semaphore>
#include <thread>

#include "fixtures.hpp"
#include "version_1.hpp"

using namespace mines;
using namespace mines::testing;
using namespace std::chrono_literals;

namespace {

// Fails SQLite's system calls in one folder as a full or read-only disk does. Permissions would not stop
// root.
class FaultyDisk {
public:
    FaultyDisk(const DataFolder& folder, int error) {
        folder_ = std::filesystem::canonical(folder.path).string();
        fail_with(error);
        replace("open", &open_file);
        replace("pwrite", &write_at);
        replace("pwrite64", &write_at);
    }
    ~FaultyDisk() { vfs()->xSetSystemCall(vfs(), nullptr, nullptr); }
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;

    static void fail_with(int error) { error_ = error; }
    static void recover() { fail_with(0); }

private:
    static sqlite3_vfs* vfs() { return sqlite3_vfs_find(nullptr); }
    template <class Call>
    static void replace(const char* name, Call* call) {
        vfs()->xSetSystemCall(vfs(), name, reinterpret_cast<sqlite3_syscall_ptr>(call));
    }
    static int refuse(int error) {
        errno = error;
        return -1;
    }
    static int open_file(const char* path, int flags, int mode) {
        const bool is_ours = std::string_view(path).starts_with(folder_);
        if (is_ours && error_ == EROFS && (flags & (O_RDWR | O_CREAT)) != 0) return refuse(EROFS);
        const int descriptor = open(path, flags, mode);
        if (descriptor >= 0) is_ours_.at(descriptor) = is_ours;
        return descriptor;
    }
    static ssize_t write_at(int descriptor, const void* bytes, size_t size, off_t offset) {
        const int error = error_;
        return error != 0 && is_ours_.at(descriptor) ? refuse(error)
                                                     : pwrite(descriptor, bytes, size, offset);
    }

    static inline std::string folder_;
    static inline std::atomic<int> error_;
    static inline std::array<std::atomic<bool>, 1024> is_ours_;
};

}  // namespace

TEST_CASE("a failing disk is reported, and nothing is lost if it recovers", "[threads]") {
    const auto [error, cause] = GENERATE(std::pair(ENOSPC, "full"), std::pair(EROFS, "read-only"));
    const bool from_launch = GENERATE(true, false);
    const DataFolder folder;
    {
        const FaultyDisk disk(folder, from_launch ? error : 0);
        WindowDatabase database(folder.path);
        database.flush();
        FaultyDisk::fail_with(error);
        play_a_little(database);
        CHECK_THAT(problem_of(database), ContainsSubstring(cause));
        win_a_game(database);
        database.save(started_game(expert).live());
        CHECK(database.unsaved_games() == 2);
        CHECK_FALSE(database.problem().value().can_recover);
        FaultyDisk::recover();
        CHECK(problem_of(database) == "none");
        CHECK(database.unsaved_games() == 0);
    }
    WindowDatabase database(folder.path);
    check_holds_a_little(database, 2);
}

TEST_CASE("what was saved before can be read from a failing disk") {
    const DataFolder folder;
    leave_a_little(folder);
    const FaultyDisk disk(folder, GENERATE(ENOSPC, EROFS));
    WindowDatabase database(folder.path);
    check_holds_a_little(database, 1);
    CHECK_THAT(problem_of(database), ContainsSubstring("Not saving"));
}

TEST_CASE("saving resumes at a retry, and the window is woken to say so", "[threads]") {
    const DataFolder folder;
    const FaultyDisk disk(folder, ENOSPC);
    std::counting_semaphore<> woken(0);
    WindowDatabase database(folder.path, [&] { woken.release(); });
    database.set_setting("theme", "dark");
    while (!database.problem()) REQUIRE(woken.try_acquire_for(30s));
    FaultyDisk::recover();
    database.retry();
    while (database.problem()) REQUIRE(woken.try_acquire_for(30s));
    CHECK(WindowDatabase(folder.path).setting("theme") == "dark");
}

TEST_CASE("a version 1 file on a failing disk is read as it is, and migrates once it can") {
    const DataFolder folder;
    const DataFolder backup;
    run_sql(folder.file, version_1);
    const FaultyDisk disk(folder, GENERATE(ENOSPC, EROFS));
    WindowDatabase database(folder.path);
    database.claim_name("Mine");
    CHECK_THAT(problem_of(database), ContainsSubstring("Not saving"));
    CHECK(history_of(database, {{3, 3}, 2, Mode::NoGuess}).size() == 1);
    CHECK(answer(database, &Database::practice).queue.size() == 1);
    CHECK(answer(database, &Database::time_sums).pending == 1);
    CHECK(answer(database, &Database::players).empty());
    CHECK(answer(database, &Database::imports).empty());
    CHECK(answer(database, &Database::sprints).empty());
    CHECK(database.back_up(backup.file) == ExportCounts{1, 0});
    CHECK(warning_of(database) == "none");
    FaultyDisk::recover();
    CHECK(problem_of(database) == "none");
}

TEST_CASE("a backup or an export rescues what a full disk has refused") {
    const DataFolder folder;
    const DataFolder elsewhere;
    leave_a_little(folder);
    const FaultyDisk disk(folder, ENOSPC);
    {
        WindowDatabase database(folder.path);
        win_a_game(database);
        CHECK_THROWS_WITH(database.back_up(folder.path / "backup.db"), ContainsSubstring("full"));
        CHECK(database.back_up(elsewhere.file) == ExportCounts{2, 0});
        CHECK(database.export_csv(elsewhere.path / "games.csv") == ExportCounts{2, 0});
        CHECK(std::ranges::count(contents_of(elsewhere.path / "games.csv"), '\n') == 3);
        CHECK_THROWS_WITH(database.merge(elsewhere.file), ContainsSubstring("nothing can be saved"));
    }
    WindowDatabase rescued(elsewhere.path);
    check_holds_a_little(rescued, 2);
}

TEST_CASE("a write-protected file is read, and written again once it is unprotected") {
    namespace fs = std::filesystem;
    const DataFolder folder;
    fs::permissions(folder.path, fs::perms::all);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        constexpr uid_t nobody = 65534;
        if (geteuid() == 0 && setuid(nobody) != 0) _exit(2);
        leave_a_little(folder);
        fs::permissions(folder.file, fs::perms::owner_read);
        WindowDatabase database(folder.path);
        const bool refused = database.resume() && problem_of(database) != "none";
        fs::permissions(folder.file, fs::perms::owner_write, fs::perm_options::add);
        _exit(refused && problem_of(database) == "none" ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    CHECK(status == 0);
}

TEST_CASE("a file deleted in mid-game is made again") {
    const DataFolder folder;
    SampleGame game = started_game(expert);
    Random random(1);
    game.wander(3000, random);
    {
        WindowDatabase database(folder.path);
        database.save(game.live());
        database.flush();
        std::filesystem::remove_all(folder.path);
        database.save(game.live());
    }
    CHECK(resumes_as(WindowDatabase(folder.path).resume(), game));
}

TEST_CASE("a recovery that the disk refuses changes nothing") {
    const DataFolder folder;
    leave_a_little(folder);
    run_sql(folder.file, "DROP TABLE drills");
    const std::string before = contents_of(folder.file);
    WindowDatabase database(folder.path);
    database.flush();
    const std::ptrdiff_t files = files_in(folder.path);
    const FaultyDisk disk(folder, ENOSPC);
    CHECK_THROWS_WITH(database.recover(), ContainsSubstring("full"));
    CHECK(files_in(folder.path) == files);
    const bool unchanged = contents_of(folder.file) == before;
    CHECK(unchanged);
    FaultyDisk::recover();
    CHECK(database.recover().games == 1);
}

namespace {

constexpr int steps_per_game = 12;

// An endless story of play, undo and moved mines, in which a game's clock tells the step.
SampleGame game_at(int step) {
    SampleGame game = started_game(spec_of(levels[3], step / steps_per_game));
    Random random(game.spec.seed);
    for (int within = 0; within <= step % steps_per_game; ++within) {
        if (within % 4 == 3) game.events.resize(game.events.size() / 2);
        if (within % 5 == 4) game.layout = started_game(spec_of(levels[3], random.next())).layout;
        game.wander(random.below(1500), random);
    }
    game.elapsed = Millis(step);
    return game;
}

[[noreturn]] void play_until_killed(const DataFolder& folder, int step, std::atomic<int>& flushed) {
    WindowDatabase database(folder.path);
    database.resume();
    for (;; ++step) {
        const SampleGame game = game_at(step);
        database.save(game.live());
        if (step % steps_per_game == steps_per_game - 1)
            database.finish(game.live(), game.score(), Timestamp(step * 1s));
        if (step % 3 != 0) continue;
        database.flush();
        flushed = step;
    }
}

}  // namespace

TEST_CASE("a window killed at any moment resumes whole") {
    const DataFolder folder;
    void* const shared =
        mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    REQUIRE(shared != MAP_FAILED);
    std::atomic<int>& flushed = *new (shared) std::atomic<int>(-1);
    Random random(2);
    int next_step = 0;
    for (int life = 0; life < 40; ++life) {
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) play_until_killed(folder, next_step, flushed);
        // Half die while starting up, and half in full flow.
        for (int wait = 0; life % 2 == 1 && flushed < next_step && wait < 30'000; ++wait)
            std::this_thread::sleep_for(1ms);
        std::this_thread::sleep_for(random.below(8000) * 1us);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        WindowDatabase database(folder.path);
        const std::optional<ResumedGame> resumed = database.resume();
        const std::vector<FinishedGame> history = history_of(database, expert);
        REQUIRE(problem_of(database) == "none");
        next_step = static_cast<int>(history.size()) * steps_per_game;
        if (!history.empty())
            REQUIRE(database.recording_of(history.back()) == game_at(next_step - 1).recording());
        if (resumed) {
            REQUIRE(resumed->elapsed.count() / steps_per_game == std::ssize(history));
            next_step = resumed->elapsed.count();
            REQUIRE(resumes_as(resumed, game_at(next_step)));
        }
        REQUIRE(next_step >= flushed);
        flushed = -1;
    }
    CHECK(next_step > steps_per_game);
    munmap(shared, sizeof(int));
}

TEST_CASE("a migration that is killed leaves one version or the other") {
    Random random(3);
    for (int trial = 0; trial < 20; ++trial) {
        const DataFolder folder;
        run_sql(folder.file, std::string(version_1) + "PRAGMA journal_mode = WAL");
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            WindowDatabase(folder.path).flush();
            _exit(0);
        }
        std::this_thread::sleep_for(random.below(4000) * 1us);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        WindowDatabase database(folder.path);
        CHECK(problem_of(database) == "none");
        CHECK(history_of(database, {{3, 3}, 2, Mode::NoGuess}).size() == 1);
    }
}
