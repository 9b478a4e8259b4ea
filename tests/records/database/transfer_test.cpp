// Backups, merges and exports.
#include <future>

#include "fixtures.hpp"
#include "version_1.hpp"

using namespace mines;
using namespace mines::testing;
using namespace std::chrono_literals;

TEST_CASE("the history exports as CSV, oldest first") {
    const DataFolder folder;
    run_sql(folder.file, version_1);
    WindowDatabase database(folder.path);
    const Timestamp earlier(1'700'000'000s);
    database.finish(started_game(beginner).live(), {Status::Lost, 0ms, {9, 0, 1, 2}, {}, false}, earlier);
    database.export_csv(folder.path / "history.csv");
    CHECK(contents_of(folder.path / "history.csv") ==
          "date,level,width,height,mines,mode,result,seconds,3bv,3bv_solved,3bv_per_second,efficiency,"
          "left_clicks,right_clicks,chords,openings,islands,no_flag,labels,player\r\n" +
              local_text_of(earlier) + ",beginner,9,9,10,classic,lost,0.000,9,0,,,0,0,0,1,2,no,,\r\n" +
              local_text_of(Timestamp(1'800'000'000s)) +
              ",custom,3,3,2,no-guess,won,1.620,5,4,2.469,0.190,6,7,8,3,1,yes,paused daily,\r\n");
}

TEST_CASE("a backup of a sound file is one plain file that can take its place") {
    const DataFolder folder;
    const DataFolder restored;
    leave_a_little(folder);
    WindowDatabase database(folder.path);
    win_a_game(database);
    CHECK(database.back_up(restored.file) == ExportCounts{2, 0});
    CHECK(files_in(restored.path) == 1);
    constexpr std::size_t log_flag = 18;
    CHECK(contents_of(restored.file).at(log_flag) == 1);
    WindowDatabase copy(restored.path);
    check_holds_a_little(copy, 2);
}

TEST_CASE("a backup merges once, while play goes on", "[threads]") {
    const DataFolder there;
    const DataFolder here;
    const std::filesystem::path backup = here.path / "backup.db";
    fill_with_games(there.path, 1200, levels[1]);
    WindowDatabase other(there.path);
    other.add_drill(sample_drill());
    other.set_setting("theme", "dark");
    overwrite(backup, "an older backup");
    other.back_up(backup);
    const std::string backup_bytes = contents_of(backup);

    WindowDatabase database(here.path);
    auto merging = std::async(std::launch::async, [&] { return database.merge(backup); });
    for (int game = 0; game < 10; ++game) {
        win_a_game(database);
        database.statistics(category_of(beginner));
    }
    CHECK(merging.get() == MergeCounts{1200, 0, 1});
    CHECK(database.merge(backup) == MergeCounts{0, 1200, 0});
    const bool unchanged = contents_of(backup) == backup_bytes;
    CHECK(unchanged);
    CHECK_FALSE(WindowDatabase(here.path).setting("theme"));

    // The other way, from a database whose latest games are in its log.
    const DataFolder in_use;
    database.flush();
    copy_files(here.path, in_use.path);
    CHECK(other.merge(in_use.file) == MergeCounts{10, 1200, 0});
    const std::vector<FinishedGame> history = history_of(database);
    CHECK(history == history_of(other));
    CHECK(database.recording_of(history.at(0)) == played_game(spec_of(levels[1], 0), true).recording());
}

TEST_CASE("a bad backup is refused with its cause, and changes nothing") {
    const DataFolder folder;
    const std::filesystem::path backup = folder.path / "backup.db";
    WindowDatabase database(folder.path);
    const auto check_refused = [&](const std::string& cause) {
        CHECK_THROWS_WITH(database.merge(backup), ContainsSubstring(cause));
        CHECK(answer(database, &Database::categories).empty());
        CHECK(answer(database, &Database::practice).queue.empty());
        CHECK(problem_of(database) == "none");
    };
    SECTION("as a file") {
        check_refused("no such file");
        overwrite(backup, "");
        check_refused("empty");
        overwrite(backup, "date,level,width\r\n");
        check_refused("not a Minesweeper database");
    }
    SECTION("for what it holds") {
        const auto [sql, cause] = GENERATE(
            table<std::string, std::string>({{"PRAGMA user_version = 3", "newer version"},
                                             {"PRAGMA application_id = 7", "not a Minesweeper database"}}));
        run_sql(backup, version_1 + sql);
        check_refused(cause);
    }
}

TEST_CASE("a backup's damaged rows are left out and counted, and the rest merge") {
    const DataFolder folder;
    const DataFolder backup;
    WindowDatabase database(folder.path);
    SECTION("a game") {
        run_sql(
            backup.file,
            std::string(version_1) +
                GENERATE("DELETE FROM recordings", "UPDATE recordings SET recording = substr(recording, 2)",
                         "UPDATE games SET width = 2001", "UPDATE games SET width = -3",
                         "UPDATE games SET mines = 3", "UPDATE games SET status = 9",
                         "UPDATE games SET time_ms = -1", "UPDATE games SET bbbv = 10", "DROP TABLE games"));
        CHECK(database.merge(backup.file) == MergeCounts{0, 0, 1, 1});
    }
    SECTION("a drill") {
        run_sql(backup.file, std::string(version_1) +
                                 GENERATE("DROP TABLE drills", "UPDATE drills SET pattern = 200",
                                          "UPDATE drills SET focus = 6", "UPDATE drills SET height = 3"));
        CHECK(database.merge(backup.file) == MergeCounts{1, 0, 0, 1});
    }
    CHECK(problem_of(database) == "none");
}

TEST_CASE("a stopped export or backup leaves the old file, and a stopped merge can be done again") {
    const DataFolder folder;
    const DataFolder target;
    const DataFolder empty;
    leave_a_little(folder);
    WindowDatabase database(folder.path);
    overwrite(target.file, "old");
    std::stop_source stopped;
    stopped.request_stop();
    CHECK_THROWS_WITH(database.export_csv(target.file, stopped.get_token()), ContainsSubstring("cancelled"));
    CHECK_THROWS_WITH(database.back_up(target.file, stopped.get_token()), ContainsSubstring("cancelled"));
    CHECK(contents_of(target.file) == "old");
    CHECK(files_in(target.path) == 1);

    std::atomic<float> progress = 0;
    database.back_up(target.file, {}, &progress);
    CHECK(progress == 1);
    WindowDatabase other(empty.path);
    CHECK_THROWS_WITH(other.merge(target.file, stopped.get_token()), ContainsSubstring("cancelled"));
    CHECK(other.merge(target.file) == MergeCounts{1, 0, 1});
}

TEST_CASE("a backup replaces neither a database with a log nor a missing folder") {
    const DataFolder folder;
    const DataFolder target;
    WindowDatabase database(folder.path);
    overwrite(target.file, "a database");
    overwrite(target.path / "minesweeper.db-wal", "its log");
    CHECK_THROWS_WITH(database.back_up(target.file), ContainsSubstring("in use"));
    CHECK_THROWS_WITH(database.back_up(target.path / "missing" / "backup.db"), ContainsSubstring("no such"));
}
