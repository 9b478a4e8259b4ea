#include "collection.hpp"
#include "solver/coach/drills.hpp"
#include "support/mouse_player.hpp"
#include "support/pictured_games.hpp"
#include "support/sample_players.hpp"

using namespace mines;
using namespace mines::testing;
using namespace std::chrono_literals;

namespace {

PlayedTime played_time(Collection& mine) { return answer(mine.database, &Database::time_sums); }

std::size_t drills_of(Collection& mine) { return answer(mine.database, &Database::practice).queue.size(); }

}  // namespace

TEST_CASE("the time sums are those of the user's own fair games, once they are analysed") {
    Collection mine;
    std::vector<Recording> counted;
    for (Seed seed = 0; seed < 6; ++seed) {
        SampleGame game = played_game(spec_of(levels[seed % 2 + 1], seed), seed != 2);
        if (seed == 2) game.events.back().at += 1s;
        if (seed > 3) game.labels.add(seed == 4 ? Label::Assisted : Label::Repeated);
        if (seed <= 3) counted.push_back(game.recording());
        mine.database.finish(game.live(), game.score());
    }
    const SampleGame restart = started_game(expert);
    mine.database.finish(restart.live(), restart.score());
    const ReplayFile replay{beginner_game(7), "Maybe me"};
    const std::filesystem::path path = mine.save("game.evf", replay);
    mine.import_all();

    CHECK(played_time(mine).pending == 4);
    CHECK(mine.analyse() == 5);
    CHECK(played_time(mine).pending == 0);
    CHECK(played_time(mine).levels == sums_by_level(counted));
    CHECK(mine.analyse() == 0);

    mine.database.claim_name("Maybe me");
    counted.push_back(recording_in(path));
    CHECK(played_time(mine).levels == sums_by_level(counted));
}

TEST_CASE("sums that are old or damaged are worked out again, and damaged moves are tried once") {
    Collection mine;
    win_a_game(mine.database);
    mine.analyse();
    const std::vector<LevelSums> right = played_time(mine).levels;
    for (const char* change :
         {"UPDATE analyses SET version = 0", "UPDATE analyses SET sums = x'01' || sums"}) {
        run_sql(mine.folder.file, change);
        CHECK(played_time(mine).pending == 1);
        CHECK(mine.analyse() == 1);
        CHECK(played_time(mine).levels == right);
    }
    Collection older;
    older.merge(mine);
    run_sql(mine.folder.file, "DELETE FROM analyses; UPDATE recordings SET recording = x'00'");
    CHECK(mine.analyse() == 1);
    CHECK(mine.analyse() == 0);
    CHECK(played_time(mine).levels.empty());
    mine.merge(older);
    CHECK(mine.analyse() == 1);
    CHECK(played_time(mine).levels == right);
}

TEST_CASE("a cancelled analysis resumes, and keeps no half-read game", "[threads]") {
    Collection mine;
    std::vector<Recording> games;
    for (Seed seed = 0; seed < 200; ++seed) {
        win_a_game(mine.database, spec_of(levels[1], seed));
        games.push_back(beginner_game(seed));
    }
    static std::stop_source stop;
    static int pauses = 0;
    static std::atomic<float> progress = 0;
    const int first = mine.analyse({stop.get_token(), &progress, [] {
                                        if (progress > 0 && ++pauses == 20) stop.request_stop();
                                    }});
    CHECK(first > 0);
    CHECK(first < 200);
    CHECK(mine.analyse() == 200 - first);
    CHECK(played_time(mine).levels == sums_by_level(games));
}

TEST_CASE("drills come from the user's latest imported games, and go with the name or the import") {
    Collection mine;
    mine.database.add_drill(sample_drill());
    win_a_game(mine.database, expert);
    mine.save("friend/game.evf", {beginner_game(99), "Friend"});
    const ImportResult friends = mine.import_all();
    constexpr int games = imported_games_drilled + 5;
    for (int game = 0; game < games; ++game)
        mine.save(std::to_string(game) + ".evf",
                  {.recording = beginner_game(game), .player = "Me", .played_at = day(game)});
    const ImportResult own = mine.import_all();
    mine.analyse();
    CHECK(drills_of(mine) == 1);

    mine.database.claim_name("Me");
    const std::vector<PendingGame> pending = mine.database.pending_games();
    REQUIRE(pending.size() == imported_games_drilled);
    CHECK(pending.back().game.finished_at == day(5));
    mine.analyse();
    const std::size_t drills = drills_of(mine);
    CHECK(drills > imported_games_drilled);
    CHECK(mine.analyse() == 0);
    mine.database.claim_name("Me", false);
    CHECK(drills_of(mine) == 1);
    mine.database.claim_name("Me");
    CHECK(drills_of(mine) == drills);

    CHECK(answer(mine.database, &Database::imports).size() == 2);
    CHECK(mine.database.take_back(own.id) == games);
    CHECK(mine.database.take_back(0) == 0);
    mine.database.add_analyses(
        std::array{GameAnalysis{pending[0], {}, {sample_drill(3)}}});  // Comes too late.
    CHECK(drills_of(mine) == 1);
    CHECK(mine.statistics().history.size() == 1);
    CHECK(history_of(mine.database, expert).size() == 1);
    const std::vector<Import> left = answer(mine.database, &Database::imports);
    REQUIRE(left.size() == 1);
    CHECK(left[0] == Import{friends.id, left[0].date, 1});
    CHECK(std::chrono::abs(WallClock().date_and_time() - left[0].date) < 1h);

    CHECK(mine.import_all().added == games);
    mine.analyse();
    CHECK(drills_of(mine) == drills);
}

TEST_CASE("a slip of the hand makes no drill, where a misreading does") {
    const Recording start = playing({"*.*.*.*", "*..*..*", "1111111"}).recording();
    const auto drills = [&](Offset off) {
        const Recording game = MousePlayer(start).go(10, off).left().recording();
        REQUIRE(drills_from(game, review(game)).size() == 1);
        return drills_without_misclicks(game, Mode::Classic, time_budget(game)).size();
    };
    CHECK(drills({}) == 1);
    CHECK(drills({-7, 0}) == 0);
}
