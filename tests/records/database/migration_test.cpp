// Files from earlier versions.
#include "fixtures.hpp"
#include "version_1.hpp"

using namespace mines;
using namespace mines::testing;
using namespace std::chrono_literals;

namespace {

std::int64_t version_of(const DataFolder& folder) {
    return store::Connection(folder.file, store::Access::Read).number("PRAGMA user_version");
}

// What release 1.0.0 wrote for three lost games and one left unfinished.
constexpr const char* released_rows = R"(
DELETE FROM games; DELETE FROM recordings; DELETE FROM unfinished; DELETE FROM drills;
INSERT INTO settings VALUES('scale_percent','100');
INSERT INTO games VALUES(9,9,10,0,0,-1,1072280703541369562,1799089389831,2521160135771537066,0,3,1017,14,1,2,6,2,0,2,1);
INSERT INTO games VALUES(9,9,10,0,0,-1,-3438548755342622474,1799089395257,1486589330525048560,0,3,1398,12,1,1,4,5,0,0,1);
INSERT INTO games VALUES(9,9,10,0,0,-1,3541341011274121521,1799089401294,2683014044015650949,0,3,2390,12,1,2,3,2,0,7,1);
INSERT INTO recordings VALUES(1486589330525048560,X'06100040140000100040a00058000a90019001ea5b003fca503f00ca520040ea5e004003c9ac10');
INSERT INTO recordings VALUES(2521160135771537066,X'06100042004000020c0a008800000a90019001ea5e003f8a4d3f00ca52004061e23266');
INSERT INTO recordings VALUES(2683014044015650949,X'061000a92000a0000400000022000a90019001ca64003faa463f00ca460040ca4a0040ea454000aa494000ea45003f8a45003fadab370c');
INSERT INTO unfinished VALUES(9,9,10,0,0,-1,7670992967092759938,141505273912886245,1799089406725,18,0,2929);
INSERT INTO unfinished_parts VALUES(141505273912886245,0,X'061000000240e00000120003020012b106cc');
INSERT INTO unfinished_parts VALUES(141505273912886245,1,X'0a90019001a942001f9b6b083b');
INSERT INTO drills VALUES(-4402392250101160881,0,37,1017,1,0,0,0,0,9,7,8,X'00000000000000010a00000000000000010a00010101000000010a01020a01000001020a0a0a01010000010a0a0a0a01000101020a0a0a0a0100010a0a0a0a0e1d3cba');
)";

const BoardSpec pinned_board{{3, 3}, 2, Mode::NoGuess};

}  // namespace

TEST_CASE("a version 1 file migrates whole") {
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
    CHECK(version_of(folder) == 2);
}

TEST_CASE("games that the first release recorded play back to their scores after the migration") {
    const DataFolder folder;
    const DataFolder backup;
    run_sql(folder.file, std::string(version_1) + released_rows);
    WindowDatabase database(folder.path);
    const std::vector<FinishedGame> history = history_of(database);
    CHECK(version_of(folder) == 2);
    REQUIRE(history.size() == 3);
    CHECK(history[0].finished_at == Timestamp(1'799'089'389'831ms));
    for (const FinishedGame& game : history)
        CHECK(score_of(play_back(database.recording_of(game))) == game.score);
    CHECK(database.setting("scale_percent") == "100");
    CHECK(database.resume().value().elapsed == 2929ms);
    CHECK(answer(database, &Database::practice).queue.size() == 1);
    CHECK(database.pending_games().size() == 3);
    CHECK(database.back_up(backup.file) == ExportCounts{3, 0});
}

TEST_CASE("a version 1 backup merges, and is left as it was") {
    const DataFolder folder;
    const DataFolder backup;
    run_sql(backup.file, version_1);
    WindowDatabase database(folder.path);
    CHECK(database.merge(backup.file) == MergeCounts{1, 0, 1});
    CHECK(history_of(database, pinned_board).at(0).is_users);
    CHECK(answer(database, &Database::practice).queue.size() == 1);
    CHECK(version_of(backup) == 1);
}

TEST_CASE("windows that meet a version 1 file at once migrate it once, and lose nothing", "[threads]") {
    for (int trial = 0; trial < 5; ++trial) {
        const DataFolder folder;
        run_sql(folder.file, version_1);
        WindowDatabase first(folder.path);
        WindowDatabase second(folder.path);
        for (Database* window : {&first, &second}) win_a_game(*window);
        for (Database* window : {&first, &second}) CHECK(problem_of(*window) == "none");
        CHECK(history_of(first).size() == 2);
        CHECK(history_of(second, pinned_board).size() == 1);
    }
}

TEST_CASE("a damaged version 1 file is left alone, and recovers as version 2") {
    const DataFolder folder;
    run_sql(folder.file, std::string(version_1) + GENERATE("DROP TABLE drills", "PRAGMA user_version = 0",
                                                           "PRAGMA user_version = 2"));
    const std::string before = contents_of(folder.file);
    WindowDatabase database(folder.path);
    const RecoveryCounts counts = database.recover();
    CHECK(counts.games == 1);
    const bool is_kept_whole = contents_of(counts.kept_as) == before;
    CHECK(is_kept_whole);
    CHECK(problem_of(database) == "none");
    CHECK(version_of(folder) == 2);
}
