// Damage costs only the damaged rows, and a damaged file can be recovered.
#include <future>
#include <set>

#include "fixtures.hpp"

using namespace mines;
using namespace mines::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t page_size = 4096;

// The first byte of each page, which gives its kind.
constexpr char leaf_of_keyed_table = 10;

void wipe_page(std::string& bytes, std::size_t page) {
    bytes.replace(page * page_size, page_size, page_size, '\0');
}

int rows_on_page(const std::string& bytes, std::size_t page) {
    return static_cast<std::uint8_t>(bytes[page * page_size + 3]) * 256 +
           static_cast<std::uint8_t>(bytes[page * page_size + 4]);
}

// On two boards, with nothing else in it.
const std::string& file_of_600_games() {
    static const std::string bytes = [] {
        const DataFolder folder;
        fill_with_games(folder.path, 400, levels[1]);
        fill_with_games(folder.path, 200, levels[0]);
        return contents_of(folder.file);
    }();
    return bytes;
}

std::vector<std::size_t> pages_of_games(const std::string& bytes) {
    std::vector<std::size_t> pages;
    for (std::size_t page = 1; page < bytes.size() / page_size; ++page)
        if (bytes[page * page_size] == leaf_of_keyed_table && rows_on_page(bytes, page) > 0)
            pages.push_back(page);
    return pages;
}

// As after a crash: two games are in the file, a third only in its log, and the page of drills is wiped.
void leave_damaged_with_log(const DataFolder& folder) {
    const DataFolder live;
    leave_a_little(live);
    {
        WindowDatabase database(live.path);
        win_a_game(database);
    }
    WindowDatabase database(live.path);
    win_a_game(database);
    database.flush();
    copy_files(live.path, folder.path);
    std::string bytes = contents_of(folder.file);
    wipe_page(bytes, store::Connection(folder.file, store::Access::ReadAtRest)
                         .number("SELECT rootpage - 1 FROM sqlite_master WHERE name = 'drills'"));
    overwrite(folder.file, bytes);
}

}  // namespace

TEST_CASE("a damaged recording costs a backup one game, and a merge from an older backup mends it") {
    const DataFolder folder;
    const DataFolder older;
    const DataFolder newer;
    const DataFolder other;
    fill_with_games(folder.path, 4, levels[1]);
    WindowDatabase database(folder.path);
    database.back_up(older.file);
    run_sql(folder.file,
            "UPDATE recordings SET recording = x'04' || recording WHERE id = (SELECT min(id) FROM games)");
    const FinishedGame damaged = history_of(database).front();
    CHECK_THROWS_WITH(database.recording_of(damaged), ContainsSubstring("damaged"));
    CHECK(database.export_csv(newer.path / "games.csv") == ExportCounts{4, 0});
    CHECK(database.back_up(newer.file) == ExportCounts{3, 1});
    CHECK(WindowDatabase(other.path).merge(newer.file) == MergeCounts{3});
    CHECK(problem_of(database) == "none");

    CHECK(database.merge(older.file) == MergeCounts{0, 4});
    CHECK(database.recording_of(damaged) == played_game(spec_of(levels[1], 0), true).recording());
}

TEST_CASE("a damaged unfinished game is reported once, and saving goes on") {
    const DataFolder folder;
    const DataFolder backup;
    leave_a_little(folder);
    run_sql(folder.file, GENERATE("UPDATE unfinished_parts SET bytes = x'0102030405' WHERE part = 1",
                                  "DELETE FROM unfinished_parts WHERE part = 0",
                                  "DELETE FROM unfinished_parts", "UPDATE unfinished SET width = 1000000",
                                  "UPDATE unfinished SET mines = 5", "UPDATE unfinished SET mode = 3"));
    {
        WindowDatabase database(folder.path);
        CHECK(database.back_up(backup.file) == ExportCounts{1, 1});
        CHECK_FALSE(database.resume());
        CHECK_THAT(warning_of(database), ContainsSubstring("unfinished game was damaged"));
        CHECK(warning_of(database) == "none");
        win_a_game(database);
        CHECK(problem_of(database) == "none");
    }
    WindowDatabase database(folder.path);
    CHECK_FALSE(database.resume());
    CHECK(warning_of(database) == "none");
    CHECK(history_of(database).size() == 2);
}

TEST_CASE("a damaged game or drill is left out of the queries, with one warning") {
    const DataFolder folder;
    fill_with_games(folder.path, 4, levels[1]);
    {
        WindowDatabase database(folder.path);
        for (const Pointer focus : {3, 4}) database.add_drill(sample_drill(focus));
    }
    run_sql(folder.file,
            "UPDATE games SET status = 9 WHERE seed = 1; UPDATE games SET width = 0 WHERE seed = 2;"
            "UPDATE drills SET pattern = 99 WHERE focus = 3");
    WindowDatabase database(folder.path);
    CHECK(history_of(database).size() == 2);
    CHECK(answer(database, &Database::categories) == std::vector{category_of(beginner)});
    CHECK(answer(database, &Database::practice).queue == std::vector{sample_drill(4)});
    CHECK_THAT(warning_of(database), ContainsSubstring("damaged"));
    CHECK(warning_of(database) == "none");
    CHECK(problem_of(database) == "none");
    CHECK(database.export_csv(folder.path / "games.csv") == ExportCounts{2, 2});
}

TEST_CASE("a flipped bit that puts a game out of order hides no other") {
    const DataFolder folder;
    std::string bytes = file_of_600_games();
    const std::size_t page = pages_of_games(bytes).at(1);
    const std::size_t board = bytes.find("\x09\x09\x0a", page * page_size + page_size / 2);
    bytes.at(board) ^= 0x40;
    overwrite(folder.file, bytes);
    WindowDatabase database(folder.path);
    CHECK(history_of(database).size() == 399);
    CHECK(database.back_up(folder.path / "backup.db") == ExportCounts{599, 1});
}

TEST_CASE("wiped pages of games cost the games on them, which are counted") {
    const std::vector<std::size_t> pages = pages_of_games(file_of_600_games());
    REQUIRE(pages.size() >= 6);
    for (std::size_t first = 0; first < pages.size(); ++first) {
        for (const std::size_t second : {first, first + 1, first + 2}) {
            if (second >= pages.size()) continue;
            CAPTURE(first, second);
            const DataFolder folder;
            std::string bytes = file_of_600_games();
            int lost = 0;
            for (const std::size_t page : std::set{pages[first], pages[second]}) {
                lost += rows_on_page(bytes, page);
                wipe_page(bytes, page);
            }
            overwrite(folder.file, bytes);
            const ExportCounts counts = WindowDatabase(folder.path).export_csv(folder.path / "games.csv");
            // The rows between the pages are kept one level up, and are out of reach beside a wiped page.
            CHECK(counts.games <= 600 - lost);
            CHECK(counts.games >= 600 - lost - 3);
            CHECK(counts.games + counts.damaged == 600);
        }
    }
}

TEST_CASE("recovery keeps the damaged files whole, and carries over the log and the waiting writes") {
    const DataFolder folder;
    leave_damaged_with_log(folder);
    const std::string damaged = contents_of(folder.file);
    const std::string log = contents_of(folder.path / "minesweeper.db-wal");
    overwrite(folder.path / "minesweeper-damaged-1.db", "from an earlier recovery");
    {
        WindowDatabase database(folder.path);
        win_a_game(database);
        database.add_drill(sample_drill());
        CHECK_THAT(problem_of(database), ContainsSubstring("damaged"));
        const RecoveryCounts counts = database.recover();
        CHECK(counts.games == 4);
        CHECK(counts.damaged == 1);
        CHECK(counts.kept_as.filename() == "minesweeper-damaged-2.db");
        CHECK_FALSE(database.problem());
        CHECK(database.unsaved_games() == 0);
    }
    const bool is_whole = contents_of(folder.path / "minesweeper-damaged-2.db") == damaged &&
                          contents_of(folder.path / "minesweeper-damaged-2.db-wal") == log;
    CHECK(is_whole);
    WindowDatabase database(folder.path);
    check_holds_a_little(database, 4);
    CHECK(database.merge(folder.path / "minesweeper-damaged-2.db") == MergeCounts{0, 3, 0, 1});
}

// Not on Windows, which cannot rename a file that another window has open. Nor is the next.
TEST_CASE("of two windows that recover at once, one does it and neither loses a game", "[threads][posix]") {
    const DataFolder folder;
    leave_damaged_with_log(folder);
    WindowDatabase first(folder.path);
    WindowDatabase second(folder.path);
    WindowDatabase bystander(folder.path);
    for (Database* window : {&first, &second, &bystander}) win_a_game(*window);
    auto recovering = std::async(std::launch::async, [&] { return first.recover(); });
    CHECK(second.recover().kept_as.empty() != recovering.get().kept_as.empty());
    CHECK(problem_of(bystander) == "none");
    CHECK(history_of(first).size() == 6);
}

TEST_CASE("a window that has not met the damage plays on through another's recovery", "[threads][posix]") {
    const DataFolder folder;
    leave_a_little(folder);
    SampleGame game = started_game(expert);
    Random random(1);
    {
        WindowDatabase player(folder.path);
        REQUIRE(player.resume());
        player.flush();
        run_sql(folder.file, "DROP TABLE drills");
        WindowDatabase rescuer(folder.path);
        auto recovering = std::async(std::launch::async, [&] { return rescuer.recover(); });
        int games = 1;
        for (; games < 5 || recovering.wait_for(0s) != std::future_status::ready; ++games) {
            win_a_game(player);
            game.wander(100, random);
            player.save(game.live());
            player.flush();
        }
        CHECK_FALSE(recovering.get().kept_as.empty());
        game.wander(100, random);
        player.save(game.live());
        CHECK(problem_of(player) == "none");
        CHECK(std::ssize(history_of(rescuer)) == games);
    }
    CHECK(resumes_as(WindowDatabase(folder.path).resume(), game));
}

TEST_CASE("recovery carries what is left of a file that is cut short, mislabelled or no database") {
    const DataFolder folder;
    std::string bytes = file_of_600_games();
    int least = 0;
    SECTION("cut short") {
        bytes.resize(bytes.size() - 3 * page_size);
        least = 400;
    }
    SECTION("mislabelled") {
        bytes.at(bytes.find("Mine")) ^= 1;
        least = 600;
    }
    SECTION("no database") { bytes = "my shopping list"; }
    overwrite(folder.file, bytes);
    WindowDatabase database(folder.path);
    win_a_game(database);
    const RecoveryCounts counts = database.recover();
    CHECK(counts.games > least);
    CHECK((counts.games == 601) == (counts.damaged == 0));
    CHECK(std::ssize(history_of(database)) + std::ssize(history_of(database, {})) == counts.games);
    CHECK(problem_of(database) == "none");
}

TEST_CASE("whichever bit is flipped, a backup is sound and saving can go on") {
    const DataFolder sound;
    fill_with_games(sound.path, 80, levels[1]);
    leave_a_little(sound);
    const std::string whole = contents_of(sound.file);
    Random random(5);
    for (int trial = 0; trial < 40; ++trial) {
        const DataFolder folder;
        const DataFolder other;
        // A page's first bytes say the most. Those of the first page hold the version, which must be obeyed.
        const int page = 1 + random.below(static_cast<int>(whole.size() / page_size) - 1);
        const std::size_t place = page * page_size + random.below(trial % 2 == 0 ? 24 : page_size);
        std::string bytes = whole;
        bytes[place] = static_cast<char>(bytes[place] ^ (1 << random.below(8)));
        CAPTURE(trial, place);
        overwrite(folder.file, bytes);
        WindowDatabase database(folder.path);
        database.resume();
        history_of(database);
        const ExportCounts counts = database.back_up(folder.path / "backup.db");
        const MergeCounts merged = WindowDatabase(other.path).merge(folder.path / "backup.db");
        CHECK(merged.games_added == counts.games);
        CHECK(merged.damaged == 0);
        CHECK(counts.games + counts.damaged >= 81);
        win_a_game(database);
        database.recover();
        CHECK(problem_of(database) == "none");
    }
}

TEST_CASE("a backup mends a game whose score is damaged") {
    const DataFolder folder;
    const DataFolder backup;
    fill_with_games(folder.path, 6, levels[1]);
    WindowDatabase(folder.path).back_up(backup.file);
    const std::string damage = GENERATE("bbbv_solved = 64", "width = 4105");
    run_sql(folder.file, "UPDATE games SET " + damage + " WHERE id = (SELECT min(id) FROM games)");
    WindowDatabase database(folder.path);
    CHECK(database.merge(backup.file) == MergeCounts{1, 5, 0, 0});
    CHECK(database.back_up(backup.file) == ExportCounts{6, 0});
}

TEST_CASE("a flipped bit in the text of a table costs no game") {
    const DataFolder folder;
    fill_with_games(folder.path, 6, levels[1]);
    std::string bytes = contents_of(folder.file);
    const std::string word = GENERATE("right_clicks", "TABLE games", "recording BLOB", "gamesgames");
    REQUIRE(bytes.contains(word));
    for (std::size_t at = bytes.find(word); at != std::string::npos; at = bytes.find(word, at + 1))
        bytes[at + 1] ^= 1;
    overwrite(folder.file, bytes);
    WindowDatabase database(folder.path);
    win_a_game(database);
    const RecoveryCounts counts = database.recover();
    CHECK(counts.games == 7);
    CHECK(counts.damaged == 0);
    CHECK(contents_of(counts.kept_as).contains(bytes.substr(0, 4096)));
}

TEST_CASE("games that cannot be saved can be backed up, even if the file cannot be opened") {
    const DataFolder folder;
    const DataFolder backup;
    leave_a_little(folder);
    run_sql(folder.file, "PRAGMA user_version = 99");
    WindowDatabase database(folder.path);
    CHECK_THROWS_AS(database.back_up(backup.file), Error);
    win_a_game(database);
    CHECK(database.back_up(backup.file) == ExportCounts{1, 0, true});
    CHECK(database.export_csv(backup.path / "games.csv") == ExportCounts{1, 0, true});
}
