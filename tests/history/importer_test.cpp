#include "collection.hpp"
#include "support/mouse_player.hpp"
#include "support/sample_players.hpp"
#include "support/samples.hpp"

using namespace mines;
using namespace mines::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

// Added, duplicates and refused.
using Counts = std::array<int, 3>;

Counts counts_of(const ImportResult& result) {
    return {result.added, result.duplicates, static_cast<int>(result.refused.size())};
}

}  // namespace

TEST_CASE("games join the history with their own dates and players, marked as imported") {
    Collection mine;
    win_a_game(mine.database, spec_of(levels[1], 9));
    mine.save("a.evf", {.recording = beginner_game(1), .player = "玩家", .played_at = day(2)});
    mine.save("deep/down/b.rawvf",
              {.recording = beginner_game(2, false), .player = "O'B", .played_at = day(1)});
    const fs::path undated = mine.save("c.rawvf", {beginner_game(3)});
    fs::last_write_time(undated, std::chrono::file_clock::from_sys(day(3)));
    std::atomic<float> progress = 0;
    CHECK(counts_of(mine.import_all({.progress = &progress})) == Counts{3, 0, 0});
    CHECK(progress == 1);

    std::vector<std::string> games;
    mine.database.each_game([&](const FinishedGame& game, const std::optional<Recording>& recording) {
        games.push_back(game.origin.player + " " + std::string(game.result()) + " " + text_of(game.labels));
        CHECK(score_of(play_back(recording.value())) == game.score);
        if (games.size() <= 3) CHECK(game.finished_at == day(static_cast<int>(games.size())));
    });
    CHECK(games ==
          std::vector<std::string>{"O'B lost imported", "玩家 won imported", " won imported", " won "});
}

TEST_CASE("a game is never added twice, whatever its file's name or format", "[threads]") {
    Collection mine;
    int games = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        const Recording recording = random_game(seed);
        if (play_back(recording).game().status() == Status::Ready) continue;
        ++games;
        mine.save("1/" + std::to_string(seed) + ".rawvf", {recording, "First"});
        mine.save("2/" + std::to_string(seed) + ".evf", {recording, "Second"});
    }
    CHECK(counts_of(mine.import_all()) == Counts{games, games, 0});
    CHECK(counts_of(mine.import_all()) == Counts{0, 2 * games, 0});
    CHECK(answer(mine.database, &Database::players) == std::vector<PlayerName>{{"First", games}});
    CHECK(answer(mine.database, &Database::imports).size() == 1);
}

TEST_CASE("a game played here is known when it comes back, even if it was saved halfway") {
    Collection mine;
    int files = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        Recording recording = random_game(seed);
        const Layout& layout = recording.layout;
        const SampleGame game{{layout.grid(), layout.mine_count()},
                              std::make_shared<Layout>(layout),
                              recording.rules,
                              recording.events};
        mine.database.finish(game.live(), game.score());
        for (const char* ending : {".rawvf", ".evf", " halfway.rawvf"}) {
            if (*ending == ' ') recording.events.resize(recording.events.size() / 2);
            if (play_back(recording).game().status() == Status::Ready) continue;
            mine.save(std::to_string(seed) + ending, {recording});
            ++files;
        }
    }
    CHECK(counts_of(mine.import_all()) == Counts{0, files, 0});
}

TEST_CASE("the same clicks on the same board at another pace are another game") {
    Collection mine;
    win_a_game(mine.database);
    Recording slower = beginner_game(1);
    for (const char* name : {"a.evf", "b.evf"}) {
        slower.events.back().at += 20ms;
        mine.save(name, {slower});
    }
    CHECK(counts_of(mine.import_all()) == Counts{2, 0, 0});
}

TEST_CASE("merging keeps one copy of a game, and prefers it as it was played") {
    Collection home;
    Collection laptop;
    win_a_game(home.database);
    home.save("shared.evf", {beginner_game(2)});
    laptop.save("shared.rawvf", {beginner_game(2)});
    laptop.save("from home.rawvf", {beginner_game(1)});
    home.import_all();
    laptop.import_all();
    CHECK(home.merge(laptop) == MergeCounts{0, 2});
    CHECK(laptop.merge(home) == MergeCounts{0, 2});
    for (Collection* machine : {&home, &laptop}) {
        CHECK(machine->statistics().history.size() == 2);
        CHECK(machine->statistics().best_times.size() == 1);
    }
}

TEST_CASE("known boards, cheats and other rules are labelled, and set no record") {
    Collection mine;
    mine.database.claim_name("");
    const auto [mode, is_known, labels] =
        GENERATE(table<std::string, bool, std::string>({{"classic", false, "imported"},
                                                        {"no-guess", false, "imported"},
                                                        {"classic", true, "repeated imported"},
                                                        {"cheat", false, "assisted imported"},
                                                        {"lucky", false, "imported variant"},
                                                        {"density", true, "repeated imported variant"}}));
    const ReplayFile replay{
        .recording = beginner_game(1), .mode = mode, .is_known_board = is_known, .aids = Aids::None};
    mine.save("game.rawvf", replay);
    mine.import_all();
    const FinishedGame game =
        history_of(mine.database, {beginner.grid, beginner.mines, replay.our_mode()}).at(0);
    CHECK(text_of(game.labels) == labels);
    CHECK(game.can_set_record() == (labels == "imported"));
    CHECK(labels_of({set_up(replay.recording.layout, beginner.grid.centre())}) ==
          Labels::of({Label::Chosen}));
}

TEST_CASE("a game played with help is still assisted after a trip through a file") {
    Collection mine;
    const std::string name = GENERATE("game.rawvf", "game.evf");
    const Aids aids = GENERATE(Aids::None, Aids::Used);
    mine.save(name, {.recording = beginner_game(1), .aids = aids});
    mine.import_all();
    const FinishedGame game = history_of(mine.database, {beginner.grid, beginner.mines}).at(0);
    CHECK(game.labels.has(Label::Assisted) == (aids == Aids::Used));
}

TEST_CASE("a bad file is listed with its cause, and stops nothing") {
    Collection mine;
    const fs::path good = mine.save("good.evf", {beginner_game(1)});
    const fs::path cut = mine.replays.path() / "cut.evf";
    overwrite(cut, contents_of(good).substr(0, 40));
    const std::vector paths{cut,
                            mine.replays.path() / "missing.avf",
                            mine.save("board.mbf", {beginner_game(2)}),
                            mine.save("untouched.rawvf", {{beginner_game(3).layout, {}, {InputEvent{}}}}),
                            mine.folder.file,
                            good};
    const ImportResult result = import_replays(mine.database, paths, *mine.workers);
    REQUIRE(counts_of(result) == Counts{1, 0, 5});
    for (std::size_t index = 0; index < result.refused.size(); ++index)
        CHECK(result.refused[index].path == paths[index]);
    CHECK(result.refused[2].cause.english() == "this is a board, not a replay");
    CHECK(result.refused[3].cause.english() == "nothing is opened in this replay");
}

TEST_CASE("an import with nowhere to save fails, and says so", "[threads]") {
    Collection mine;
    for (Seed seed = 0; seed < 300; ++seed)
        overwrite(mine.replays.path() / (std::to_string(seed) + ".evf"), "");
    mine.save("0.evf", {beginner_game(1)});
    const WallClock clock;
    Database homeless(std::nullopt, *mine.workers, clock);
    CHECK_THROWS_WITH(import_replays(homeless, std::span(&mine.replays.path(), 1), *mine.workers),
                      ContainsSubstring("nothing can be saved"));
}

TEST_CASE("a cancelled import keeps what it added, and the next adds the rest") {
    Collection mine;
    for (Seed seed = 0; seed < 20; ++seed) mine.save(std::to_string(seed) + ".evf", {beginner_game(seed)});
    static std::stop_source stop;
    static int pauses = 0;
    const ImportResult first = mine.import_all({stop.get_token(), nullptr, [] {
                                                    if (++pauses == 30) stop.request_stop();
                                                }});
    CHECK(first.is_cancelled);
    CHECK((first.added > 0 && first.added < 20));
    CHECK(counts_of(mine.import_all()) == Counts{20 - first.added, first.added, 0});
}

TEST_CASE("an import needs no worker to start, and one that starts late does nothing") {
    HeldWorkers held;
    {
        Collection mine;
        for (int file = 0; file < 300; ++file)
            overwrite(mine.replays.path() / (std::to_string(file) + ".evf"), "");
        CHECK(counts_of(import_replays(mine.database, std::span(&mine.replays.path(), 1), held)) ==
              Counts{0, 0, 300});
    }
    held.release();
}

TEST_CASE("only claimed names set records, at once, and backups carry the claims") {
    Collection mine;
    mine.save("1.evf", {beginner_game(1), "Me"});
    mine.save("2.evf", {beginner_game(2), "Me"});
    mine.save("3.evf", {beginner_game(3), "Friend"});
    mine.import_all();
    CHECK(mine.statistics().history.size() == 3);
    CHECK(mine.statistics().best_times.empty());
    mine.database.claim_name("Me");
    mine.database.claim_name("Friend");
    CHECK(mine.statistics().best_times.size() == 3);

    Collection other;
    other.merge(mine);
    mine.database.claim_name("Friend", false);
    mine.merge(other);
    other.merge(mine);
    for (Collection* machine : {&mine, &other}) {
        CHECK(answer(machine->database, &Database::players) ==
              std::vector<PlayerName>{{"Me", 2, true, true}, {"Friend", 1, false, true}});
        CHECK(machine->statistics().best_times.size() == 2);
    }
    CHECK(answer(other.database, &Database::imports) == answer(mine.database, &Database::imports));
}

TEST_CASE("a player's name stays text in a spreadsheet") {
    const auto [name, field] = GENERATE(table<std::string, std::string>({{"=1+1", R"("'=1+1")"},
                                                                         {"@a, \"b\"", R"("'@a, ""b""")"},
                                                                         {"a; -1", R"("a; '-1")"},
                                                                         {"a-b", R"("a-b")"},
                                                                         {"＝玩家", R"("'＝玩家")"}}));
    Collection mine;
    mine.save("game.evf", {beginner_game(1), name});
    mine.import_all();
    mine.database.export_csv(mine.folder.path / "games.csv");
    const std::string csv = contents_of(mine.folder.path / "games.csv");
    CHECK(csv.substr(csv.find(",imported,")) == ",imported," + field + "\r\n");
    CHECK(csv.starts_with(name == "＝玩家" ? "\xef\xbb\xbf" : "date,"));
}

TEST_CASE("the rankings' Beginner has a name") { CHECK(level_of({8, 8}, 10)->name == "ranked-beginner"); }

SAMPLES_TEST_CASE("real players' games import once, in any format, and are analysed", "") {
    Collection mine;
    unpack_players(samples, mine.replays.path());
    CHECK(counts_of(mine.import_all()) == Counts{458, 0, 0});
    const ImportResult others = mine.import_from(samples / "files");
    CHECK(others.added > 0);

    Collection copies;
    int saved = 0;
    mine.database.each_game([&](const FinishedGame& game, const std::optional<Recording>& recording) {
        mine.database.claim_name(game.origin.player);
        copies.save(std::to_string(game.id) + (++saved % 2 == 0 ? ".evf" : ".rawvf"), {recording.value()});
    });
    CHECK(counts_of(mine.import_from(copies.replays.path())) == Counts{0, saved, 0});
    CHECK(mine.analyse() >= 458);
    CHECK(answer(mine.database, &Database::time_sums).pending == 0);
    CHECK_FALSE(answer(mine.database, &Database::practice).queue.empty());
}
