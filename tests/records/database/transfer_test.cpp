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
    Database database(folder.path);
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

    StoredDrill drill = sample_drill();
    database.add_drill(drill);
    drill.streak = 2;
    drill.due += 1'800'000'000s;
    const Practice practice = answer(database, &Database::practice);
    CHECK(practice.queue == std::vector{drill});
    CHECK(practice.costs == std::vector<PatternCost>{{3, 1, 0, 2500ms, 5, 3}});
    CHECK(problem_of(database) == "none");
}

TEST_CASE("the history exports as CSV, oldest first") {
    const DataFolder folder;
    run_sql(folder.file, version_1);
    Database database(folder.path);
    const Timestamp earlier(1'700'000'000s);
    database.finish(started_game(beginner).live(), {Status::Lost, 0ms, {9, 0, 1, 2}, {}, false}, earlier);
    database.export_csv(folder.path / "history.csv");
    CHECK(contents_of(folder.path / "history.csv") ==
          "date,level,width,height,mines,mode,result,seconds,3bv,3bv_solved,3bv_per_second,efficiency,"
          "left_clicks,right_clicks,chords,openings,islands,no_flag,labels\r\n" +
              local_text_of(earlier) + ",beginner,9,9,10,classic,lost,0.000,9,0,,,0,0,0,1,2,no,\r\n" +
              local_text_of(Timestamp(1'800'000'000s)) +
              ",custom,3,3,2,no-guess,won,1.620,5,4,2.469,0.190,6,7,8,3,1,yes,paused daily\r\n");
    CHECK(local_text_of(earlier).starts_with("2023-11-1"));
}

TEST_CASE("a backup merges once, while play goes on", "[threads]") {
    const DataFolder there;
    const DataFolder here;
    const std::filesystem::path backup = here.path / "backup.db";
    fill_with_games(there.path, 1200, levels[1]);
    Database other(there.path);
    other.add_drill(sample_drill());
    other.set_setting("theme", "dark");
    overwrite(backup, "an older backup");
    other.back_up(backup);
    const std::string backup_bytes = contents_of(backup);

    Database database(here.path);
    auto merging = std::async(std::launch::async, [&] { return database.merge(backup); });
    for (int game = 0; game < 10; ++game) {
        win_a_game(database);
        database.statistics(category_of(beginner));
    }
    CHECK(merging.get() == MergeCounts{1200, 0, 1});
    CHECK(database.merge(backup) == MergeCounts{0, 1200, 0});
    const bool unchanged = contents_of(backup) == backup_bytes;
    CHECK(unchanged);
    CHECK_FALSE(Database(here.path).setting("theme"));

    // The other way, straight from a database that is in use.
    CHECK(other.merge(here.file) == MergeCounts{10, 1200, 0});
    const std::vector<FinishedGame> history = history_of(database);
    CHECK(history == history_of(other));
    CHECK(database.recording_of(history.at(0)) == played_game(spec_of(levels[1], 0), true).recording());
}

TEST_CASE("a bad backup is refused with its cause, and changes nothing") {
    const DataFolder folder;
    const std::filesystem::path backup = folder.path / "backup.db";
    Database database(folder.path);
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
        run_sql(backup, version_1);
        std::filesystem::resize_file(backup, 10'000);
        check_refused("damaged");
        overwrite(backup, "date,level,width\r\n");
        check_refused("not a Minesweeper database");
    }
    SECTION("for what it holds") {
        const auto [sql, cause] = GENERATE(table<std::string, std::string>(
            {{"PRAGMA user_version = 2", "newer version"},
             {"PRAGMA application_id = 7", "not a Minesweeper database"},
             {"DROP TABLE drills", "tables cannot be read"},
             {"DELETE FROM recordings", "moves are missing"},
             {"UPDATE recordings SET recording = substr(recording, 2)", "checksum"},
             {"UPDATE games SET width = 2001", "sides must be"},
             {"UPDATE games SET width = -3", "impossible board"},
             {"UPDATE games SET mines = 3", "wrong number of mines"},
             {"UPDATE games SET status = 9", "status cannot be 9"},
             {"UPDATE games SET time_ms = -1", "impossible score"},
             {"UPDATE drills SET pattern = 200", "pattern cannot be 200"},
             {"UPDATE drills SET focus = 6", "focus cannot be 6"},
             {"UPDATE drills SET height = 3", "does not fit"}}));
        run_sql(backup, version_1 + sql);
        check_refused(cause);
    }
}

TEST_CASE("the database is never the target of its own backup or export") {
    const DataFolder folder;
    Database database(folder.path);
    win_a_game(database);
    CHECK_THROWS_WITH(database.back_up(folder.path / "." / database_file_name),
                      ContainsSubstring("own database"));
    CHECK_THROWS_WITH(database.export_csv(folder.file), ContainsSubstring("own database"));
    CHECK_THROWS_AS(database.back_up(folder.path / "missing" / "backup.db"), Error);
    CHECK(history_of(database).size() == 1);
}
