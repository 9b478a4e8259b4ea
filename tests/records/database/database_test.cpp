#include <semaphore>

#include "fixtures.hpp"

using namespace mines;
using namespace mines::testing;
using namespace std::chrono_literals;

TEST_CASE("a first launch makes its folder, and quitting leaves one file") {
    const DataFolder folder;
    const std::filesystem::path nested = folder.path / "share" / "minesweeper";
    {
        WindowDatabase database(nested);
        CHECK_FALSE(database.resume());
        CHECK_FALSE(database.setting("theme"));
        CHECK(answer(database, &Database::categories).empty());
        CHECK(problem_of(database) == "none");
    }
    const std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(nested), {});
    CHECK(files == std::vector{nested / database_file_name});
}

TEST_CASE("settings come back as they were written") {
    const DataFolder folder;
    const std::string value =
        GENERATE(as<std::string>{}, "", "007", "'); DROP TABLE settings; --", std::string("é\0\n", 4));
    {
        WindowDatabase database(folder.path);
        database.set_setting("key", "first");
        database.set_setting("key", value);
        CHECK(database.setting("key") == value);
    }
    CHECK(WindowDatabase(folder.path).setting("key") == value);
}

TEST_CASE("a game resumes exactly, before and after its mines are laid") {
    const DataFolder folder;
    SampleGame game{{{31, 17}, 90, Mode::NoGuess, FirstClick::Opening, Grade::Hard, UINT64_MAX}};
    game.rules = {24, true, true};
    game.events = {{5ms, Input::Cancel, INT32_MIN, INT32_MAX},
                   {2'000'000'000ms, Input::FlagKey, INT32_MAX, INT32_MIN}};
    game.setup_events = 1;
    game.elapsed = 1234ms;
    game.labels = Labels::of({Label::Paused, Label::Daily});
    WindowDatabase(folder.path).save(game.live());
    {
        WindowDatabase database(folder.path);
        CHECK(resumes_as(database.resume(), game));
        game.layout = std::make_shared<Layout>(random_layout(game.spec, 0));
        database.save(game.live());
    }
    CHECK(resumes_as(WindowDatabase(folder.path).resume(), game));
}

TEST_CASE("any run of play, undo, moved mines and new games resumes as it was last saved", "[threads]") {
    const DataFolder folder;
    Random random(4);
    SampleGame game = started_game(expert);
    WindowDatabase(folder.path).save(game.live());
    for (int launch = 0; launch < 40; ++launch) {
        WindowDatabase database(folder.path);
        REQUIRE(resumes_as(database.resume(), game));
        for (int save = 0; save < 8; ++save) {
            const int size = static_cast<int>(game.events.size());
            switch (random.below(8)) {
                case 0: game.events.resize(random.below(size + 1)); break;
                case 1: game.events.resize(size / 1024 * 1024); break;
                case 2: {  // An undo that is hidden by as many new events.
                    const int undone = random.below(size + 1);
                    game.events.resize(size - undone);
                    game.wander(undone, random);
                    break;
                }
                case 3: game.layout = started_game(spec_of(levels[3], random.next())).layout; break;
                case 4:
                    if (random.below(4) > 0) break;
                    if (random.below(2) == 0) database.discard();
                    game = started_game(spec_of(levels[3], random.below(2)));
                    break;
                default: game.wander(random.below(3000), random);
            }
            database.save(game.live());
            if (random.below(2) == 0) database.flush();
        }
    }
}

TEST_CASE("finishing moves a game into the history, with its moves") {
    const DataFolder folder;
    const auto [game, result] =
        GENERATE(std::pair(played_game(expert, true, 20), "won"),
                 std::pair(played_game(expert, false), "lost"), std::pair(started_game(expert), "abandoned"));
    FinishedGame expected{0, Timestamp(1'800'000'000'123ms), game.spec, game.score(), game.labels};
    {
        WindowDatabase database(folder.path);
        database.save(game.live());
        database.flush();
        expected.id = database.finish(game.live(), expected.score, expected.finished_at);
    }
    WindowDatabase database(folder.path);
    CHECK_FALSE(database.resume());
    CHECK(history_of(database, expert) == std::vector{expected});
    CHECK(expected.result() == result);
    CHECK(database.recording_of(expected) == game.recording());
}

TEST_CASE("a game in which nothing was opened is not history") {
    const DataFolder folder;
    {
        WindowDatabase database(folder.path);
        const SampleGame game{beginner};
        database.save(game.live());
        database.finish(game.live(), Score{});
        CHECK(history_of(database).empty());
    }
    CHECK_FALSE(WindowDatabase(folder.path).resume());
}

TEST_CASE("two windows lose nothing of each other's", "[threads]") {
    const DataFolder folder;
    const SampleGame first_game = started_game(beginner);
    const SampleGame second_game = started_game(expert);
    {
        WindowDatabase first(folder.path);
        WindowDatabase second(folder.path);
        first.set_setting("theme", "dark");
        second.set_setting("volume", "3");
        for (int round = 0; round < 20; ++round) {
            win_a_game(first);
            win_a_game(second);
        }
        first.save(first_game.live());
        const Timestamp saved = WallClock().date_and_time();
        while (WallClock().date_and_time() == saved) first.flush();
        second.save(second_game.live());
        CHECK(problem_of(first) == "none");
        CHECK(problem_of(second) == "none");
        CHECK(history_of(first).size() == 40);
        CHECK_FALSE(WindowDatabase(folder.path).resume());
    }
    WindowDatabase first(folder.path);
    WindowDatabase second(folder.path);
    CHECK(resumes_as(first.resume(), second_game));
    CHECK(resumes_as(second.resume(), first_game));
    CHECK_FALSE(WindowDatabase(folder.path).resume());
    CHECK(first.setting("theme") == "dark");
    CHECK(first.setting("volume") == "3");
}

TEST_CASE("a query wakes the window, and keeps its answer until the records change", "[threads]") {
    const DataFolder folder;
    std::counting_semaphore<> woken(0);
    WindowDatabase database(folder.path, [&] { woken.release(); });
    const Category category = category_of(beginner);
    while (!database.statistics(category)) REQUIRE(woken.try_acquire_for(30s));
    const auto before = database.statistics(category);
    database.save(started_game(beginner).live());
    database.flush();
    CHECK(database.statistics(category) == before);

    const GameId id = win_a_game(database);
    while (database.statistics(category)->history.empty()) REQUIRE(woken.try_acquire_for(30s));
    CHECK(database.statistics(category)->best_times.at(0).id == id);
}

TEST_CASE("each size and mode is a category of its own") {
    const DataFolder folder;
    WindowDatabase database(folder.path);
    BoardSpec fair = beginner;
    fair.mode = Mode::Fair;
    const BoardSpec custom{{9, 9}, 11};
    for (const BoardSpec& spec : {expert, fair, custom, beginner, fair}) win_a_game(database, spec);
    CHECK(answer(database, &Database::categories) ==
          std::vector{category_of(beginner), category_of(fair), category_of(custom), category_of(expert)});
    CHECK(history_of(database, fair).size() == 2);
}

TEST_CASE("wins from a guaranteed opening are kept apart, where the setting decides anything") {
    const DataFolder folder;
    WindowDatabase database(folder.path);
    const auto with_opening = [](BoardSpec spec) {
        spec.first_click = FirstClick::Opening;
        return spec;
    };
    const BoardSpec no_guess{{9, 9}, 10, Mode::NoGuess};
    const BoardSpec crowded{{9, 9}, 78};
    for (const BoardSpec& spec : {beginner, no_guess, crowded}) {
        win_a_game(database, spec);
        win_a_game(database, with_opening(spec));
    }
    CHECK(answer(database, &Database::categories) ==
          std::vector<Category>{{9, 9, 10, Mode::Classic, FirstClick::Safe},
                                {9, 9, 10, Mode::Classic, FirstClick::Opening},
                                {9, 9, 10, Mode::NoGuess, FirstClick::Opening},
                                {9, 9, 78, Mode::Classic, FirstClick::Safe}});
    for (const BoardSpec& spec : {beginner, with_opening(beginner)}) {
        const std::vector<FinishedGame> best =
            answer(database, &Database::statistics, category_of(spec)).best_times;
        REQUIRE(best.size() == 1);
        CHECK(best[0].spec == spec);
    }
    CHECK(history_of(database, no_guess).size() == 2);
    CHECK(history_of(database, crowded).size() == 2);
    CHECK(category_of({{9, 9}, 77, Mode::Fair, FirstClick::Opening}).first_click == FirstClick::Opening);
}

TEST_CASE("a loss ends the streak whatever the clock said, also after a merge either way") {
    const DataFolder here;
    const DataFolder there;
    const DataFolder backups;
    const Timestamp noon(1'800'000'000s);
    const Timestamp lost_at = noon - GENERATE(0h, 1h, 400'000h);
    WindowDatabase database(here.path);
    WindowDatabase other(there.path);
    const auto lose = [&](Database& loser) {
        const SampleGame game = played_game(beginner, false);
        loser.finish(game.live(), game.score(), lost_at);
    };
    const auto copy = [&](Database& from, Database& to) {
        from.back_up(backups.file);
        to.merge(backups.file);
    };
    for (int game = 0; game < 3; ++game) win_a_game(database, beginner, noon);
    SECTION("lost here") {
        lose(database);
        copy(database, other);
    }
    SECTION("lost where the wins were merged") {
        copy(database, other);
        lose(other);
        copy(other, database);
    }
    const Statistics statistics = answer(database, &Database::statistics, category_of(beginner));
    CHECK(statistics.current_streak == 0);
    CHECK(statistics.best_streak == 3);
    CHECK(statistics.history.back().finished_at == lost_at);
    CHECK(history_of(other) == statistics.history);
}

TEST_CASE("a window locks only the saved game that it resumed") {
    const DataFolder folder;
    WindowDatabase(folder.path).save(started_game(expert).live());
    WindowDatabase(folder.path).save(started_game(beginner).live());
    const BoardSpec taken = GENERATE(expert, beginner);
    WindowDatabase wants_none(folder.path);
    CHECK_FALSE(wants_none.resume([](const BoardSpec&) { return false; }));
    WindowDatabase wants_one(folder.path);
    CHECK(wants_one.resume([&](const BoardSpec& spec) { return spec == taken; }));
    WindowDatabase wants_any(folder.path);
    CHECK(resumes_as(wants_any.resume(), started_game(taken == expert ? beginner : expert)));
    CHECK_FALSE(WindowDatabase(folder.path).resume());
}

TEST_CASE("with inline workers, all is done when the call returns") {
    const DataFolder folder;
    engine::InlineWorkers workers;
    const WallClock clock;
    Database database(folder.path, workers, clock);
    win_a_game(database);
    CHECK(database.unsaved_games() == 0);
    CHECK(database.statistics(category_of(beginner))->won == 1);
}

TEST_CASE("no call waits for work that has not started, and late work finds nothing to do") {
    const DataFolder folder;
    const DataFolder backup;
    HeldWorkers workers;
    const WallClock clock;
    {
        Database database(folder.path, workers, clock);
        win_a_game(database);
        CHECK(database.unsaved_games() == 1);
        CHECK(database.back_up(backup.file) == ExportCounts{1, 0});
        CHECK(database.merge(backup.file) == MergeCounts{0, 1});
        play_a_little(database);
        CHECK_FALSE(database.categories());
    }
    workers.release();
    CHECK(workers.wakes == 0);
    WindowDatabase database(folder.path);
    check_holds_a_little(database, 2);
}

TEST_CASE("saving never wakes the window, and an answer wakes it once") {
    const DataFolder folder;
    HeldWorkers workers;
    const WallClock clock;
    Database database(folder.path, workers, clock);
    play_a_little(database);
    workers.release();
    CHECK(database.unsaved_games() == 0);
    CHECK(workers.wakes == 0);
    for (int frame = 0; frame < 3; ++frame) {
        database.categories();
        workers.release();
    }
    CHECK(workers.wakes == 1);
}

TEST_CASE("drills are kept once, come due in order and add up by pattern") {
    const DataFolder folder;
    const std::chrono::sys_seconds now(1'800'000'000s);
    Drill stalled = sample_drill();
    Drill fatal{position_from({"11.", "F.."}, 2), Pattern::OneOne, 4, 0ms, true};
    {
        WindowDatabase database(folder.path);
        for (const Drill& drill : {stalled, fatal, stalled}) database.add_drill(drill);
        CHECK(answer(database, &Database::practice).queue == std::vector{fatal, stalled});
        database.record_attempt(fatal, false);
        fatal.schedule = {1, now + 1h};
        database.record_attempt(fatal, true);
    }
    WindowDatabase database(folder.path);
    database.add_drill({fatal.position, fatal.pattern, fatal.focus});
    const Practice practice = answer(database, &Database::practice);
    CHECK(practice.queue == std::vector{stalled, fatal});
    CHECK(practice.due(now).size() == 1);
    CHECK(practice.due(now + 1h).size() == 2);
    CHECK(practice.costs == std::vector<PatternCost>{{Pattern::OneOne, 1, 1, 0ms, 2, 1},
                                                     {Pattern::OneTwoOne, 1, 0, 2500ms, 0, 0}});
}

TEST_CASE("a sprint record replaces its pattern's, and in a merge the later stands") {
    const DataFolder here;
    const DataFolder there;
    const DataFolder backup;
    WindowDatabase database(here.path);
    WindowDatabase other(there.path);
    const SprintRecord first{Pattern::OneTwo, 900ms, {1, std::chrono::sys_seconds(5s)}};
    const SprintRecord second{Pattern::OneTwo, 700ms, {2, std::chrono::sys_seconds(9s)}};
    const SprintRecord another{Pattern::OneOne, 500ms};
    database.record_sprint(first);
    database.record_sprint(another);
    database.back_up(backup.file);
    database.record_sprint(second);
    database.merge(backup.file);
    CHECK(answer(database, &Database::sprints) == std::vector{another, second});
    other.merge(backup.file);
    CHECK(answer(other, &Database::sprints) == std::vector{another, first});
    database.back_up(backup.file);
    other.merge(backup.file);
    CHECK(answer(other, &Database::sprints) == std::vector{another, second});
}
