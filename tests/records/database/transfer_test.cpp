// Backups, merges, exports, and files from earlier versions.
#include <future>

#include "fixtures.hpp"

using namespace mines;
using namespace mines::testing;
using namespace std::chrono_literals;

namespace {

// Players have files like this one. Never edit it: later versions must go on opening and merging it.
constexpr const char* version_1 = R"(
PRAGMA application_id = 1298755173;
PRAGMA user_version = 1;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;
CREATE TABLE games (
  width INT, height INT, mines INT, mode INT, first_click INT, grade INT, seed INT,
  finished_at INT, id INT, labels INT, status INT, time_ms INT, bbbv INT, bbbv_solved INT,
  openings INT, islands INT, left_clicks INT, right_clicks INT, chords INT, no_flag INT,
  PRIMARY KEY (width, height, mines, mode, finished_at, id)) WITHOUT ROWID;
CREATE TABLE recordings (id INTEGER PRIMARY KEY, recording BLOB);
CREATE TABLE unfinished (
  width INT, height INT, mines INT, mode INT, first_click INT, grade INT, seed INT,
  slot INTEGER PRIMARY KEY, saved_at INT, revision INT, labels INT, elapsed_ms INT);
CREATE TABLE unfinished_parts (slot INT, part INT, bytes BLOB, PRIMARY KEY (slot, part));
CREATE TABLE drills (
  id INTEGER PRIMARY KEY, pattern INT, focus INT, time_lost_ms INT, lost_game INT, streak INT, due INT,
  attempts INT, misses INT, width INT, height INT, mines INT, tiles BLOB);
INSERT INTO settings VALUES ('theme', 'dark');
INSERT INTO games VALUES (3, 3, 2, 1, 1, 2, -1, 1800000000123, 77, 36, 2, 1620, 5, 4, 3, 1, 6, 7, 8, 1);
INSERT INTO recordings VALUES (77, x'06100080800a501080af01555481c8011613821e0000fa6d97b9');
INSERT INTO unfinished VALUES (3, 3, 2, 2, 0, -1, 42, 9, 1800000000456, 5, 1, 800);
INSERT INTO unfinished_parts VALUES (9, 0, x'0610008080c5bedd79'), (9, 1, x'0a501080af015554a4af9c62');
INSERT INTO drills VALUES (-3014484339919896832, 3, 4, 2500, 0, 2, 1800000000, 5, 3, 3, 2, 2, x'0102010a0a0abdad1fa1');
)";

}  // namespace

TEST_CASE("a version 1 file opens") {
    const DataFolder folder;
    run_sql(folder.file, version_1);
    WindowDatabase database(folder.path);
    CHECK(database.setting("theme") == "dark");

    SampleGame game{{{3, 3}, 2, Mode::Fair, FirstClick::Safe, std::nullopt, 42},
                    std::make_shared<Layout>(game_from({"*..", "...", "..*"}).layout()),
                    {.super_click = true},
                    {{0ms, Input::OpenKey, 40, 8}, {700ms, Input::Motion, -3, 50}},
                    0,
                    800ms,
                    Labels::of({Label::Assisted})};
    CHECK(resumes_as(database.resume(), game));

    const FinishedGame finished{77,
                                Timestamp(1'800'000'000'123ms),
                                {{3, 3}, 2, Mode::NoGuess, FirstClick::Opening, Grade::Hard, UINT64_MAX},
                                {Status::Won, 1620ms, {5, 4, 3, 1}, {6, 7, 8}, true},
                                Labels::of({Label::Paused, Label::Daily})};
    CHECK(history_of(database, finished.spec) == std::vector{finished});
    game.events.insert(game.events.end(), {{1500ms, Input::LeftDown, 8, 40}, {1620ms, Input::LeftUp, 8, 40}});
    CHECK(database.recording_of(finished) == game.recording());

    Drill drill = sample_drill();
    database.add_drill(drill);
    drill.schedule.streak = 2;
    drill.schedule.due += 1'800'000'000s;
    const Practice practice = answer(database, &Database::practice);
    CHECK(practice.queue == std::vector{drill});
    CHECK(practice.costs == std::vector<PatternCost>{{Pattern::OneTwoOne, 1, 0, 2500ms, 5, 3}});
    CHECK(problem_of(database) == "none");
}

TEST_CASE("the history exports as CSV, oldest first") {
    const DataFolder folder;
    run_sql(folder.file, version_1);
    WindowDatabase database(folder.path);
    const Timestamp earlier(1'700'000'000s);
    database.finish(started_game(beginner).live(), {Status::Lost, 0ms, {9, 0, 1, 2}, {}, false}, earlier);
    database.export_csv(folder.path / "history.csv");
    CHECK(contents_of(folder.path / "history.csv") ==
          "date,level,width,height,mines,mode,result,seconds,3bv,3bv_solved,3bv_per_second,efficiency,"
          "left_clicks,right_clicks,chords,openings,islands,no_flag,labels\r\n" +
              local_text_of(earlier) + ",beginner,9,9,10,classic,lost,0.000,9,0,,,0,0,0,1,2,no,\r\n" +
              local_text_of(Timestamp(1'800'000'000s)) +
              ",custom,3,3,2,no-guess,won,1.620,5,4,2.469,0.190,6,7,8,3,1,yes,paused daily\r\n");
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
