#include <catch_adapter.hpp>
#include <set>
#include <sstream>

#include "engine/system/encodings.hpp"
#include "fixtures.hpp"
#include "records/formats/dates.hpp"
#include "records/formats/files.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"
#include "rules/score.hpp"
#include "support/samples.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

ReplayFile replay_from(std::string_view extension, std::string_view bytes) {
    return std::get<ReplayFile>(parse_file(extension, bytes));
}

Play played_rawvf(std::string_view header, std::string_view events) {
    return play_back(replay_from(".rawvf", rawvf_fixture(header, events)).recording);
}

void check_refusal(std::string_view extension, std::string_view bytes, const std::string& cause) {
    CHECK_THROWS_WITH(parse_file(extension, bytes), ContainsSubstring(cause));
}

// The rows of a table among the outside samples, without its heading.
std::vector<std::pair<std::filesystem::path, std::istringstream>> sample_rows(
    const std::filesystem::path& folder, const char* table) {
    std::vector<std::pair<std::filesystem::path, std::istringstream>> rows;
    std::istringstream lines(read_bytes(folder / table));
    std::string name;
    std::string rest;
    std::getline(lines, rest);
    while (lines >> name && std::getline(lines, rest)) rows.emplace_back(folder / name, rest);
    REQUIRE(!rows.empty());
    return rows;
}

// Any input at all, on and around a small board; mostly on safe cells, so that games last.
Recording random_recording(Seed seed) {
    Random random(seed);
    Recording recording =
        set_up(random_layout({.grid = {7, 6}, .mines = 9, .seed = seed}, 0),
               std::vector<Pointer>(random.below(2)), std::vector<Pointer>(random.below(2), 41));
    recording.rules.question_marks = random.below(2) == 0;
    recording.rules.super_click = random.below(2) == 0;
    if (recording.events.empty()) recording.rules.cell_size = 5 + random.below(40);
    const int size = recording.rules.cell_size;
    const int kinds = code_of(random.below(2) == 0 ? Input::Cancel : Input::BothDown);
    const Play unplayed(recording);
    Millis at{};
    while (recording.events.size() < 150) {
        at += Millis(random.below(300));
        const InputEvent event{at, static_cast<Input>(random.below(kinds)), random.below(8 * size) - size / 2,
                               random.below(7 * size) - size / 2};
        const Pointer cell = unplayed.cell_of(event);
        if (cell == no_cell || !recording.layout.has_mine(cell) || random.below(6) == 0)
            recording.events.push_back(event);
    }
    return recording;
}

bool has_early_key_among_buttons(const Recording& recording) {
    Play play(recording);
    for (const InputEvent& event : recording.events) {
        if (play.game().status() != Status::Ready) break;
        const bool is_key = event.input == Input::FlagKey || event.input == Input::OpenKey;
        if (is_key && !play.mouse().is_idle()) return true;
        play.feed(event);
    }
    return false;
}

}  // namespace

TEST_CASE("every version of every replay format gives the same game") {
    const Score score = score_of(play_back(fixture_game()));
    CHECK(score.status == Status::Won);
    CHECK(score.time == Millis(2070));
    CHECK(score.clicks == Clicks{3, 1, 1});
    for (const auto& [extension, bytes] : replay_fixtures()) {
        CAPTURE(extension, bytes.size());
        const ReplayFile replay = replay_from(extension, bytes);
        CHECK(replay.recording == fixture_game());
        CHECK(replay.player == "Ada");
    }
}

TEST_CASE("a binary replay cut short anywhere is refused") {
    for (const auto& [extension, bytes] : replay_fixtures()) {
        if (extension == ".rawvf" || extension == ".txt") continue;
        // Nothing says how long Arbiter's closing text should be.
        const std::size_t needed = extension == ".avf" ? bytes.find("cs=") + 19 : bytes.size();
        for (std::size_t size = 20; size < needed; ++size)
            check_refusal(extension, bytes.substr(0, size), "truncated");
    }
}

TEST_CASE("replays name their program and mode") {
    CHECK(replay_from(".avf", avf_fixture()).program == "Arbiter 0.52");
    CHECK(replay_from(".rmv", rmv_fixture({.version = 1})).program == "Vienna 5");
    CHECK(replay_from(".rmv", rmv_fixture()).program == "Other");
    CHECK(replay_from(".mvf", mvf_fixture('7')).program == "Minesweeper Clone 2007");
    CHECK(replay_from(".rawvf", rawvf_fixture("Program: Some\nVersion: 2\n")).program == "Some 2");
    CHECK(replay_from(".evf", evf_fixture({.mode = 5})).mode == "no-guess");
    CHECK(replay_from(".evf", evf_fixture({.mode = 65535})).mode == "other");
    CHECK(replay_from(".mvf", mvf_fixture()).is_known_board);
    CHECK(replay_from(".rawvf", rawvf_fixture("Mode: upk\n")).is_known_board);
}

TEST_CASE("names become valid UTF-8 with no control characters") {
    const auto shown = [](const std::string& name) {
        return replay_from(".rmv", rmv_fixture({.player = name})).player;
    };
    CHECK(shown("Zo\xc3\xab \"\\") == "Zo\xc3\xab \"\\");
    CHECK(shown("Ren\xe9!") == "Ren\xef\xbf\xbd!");
    CHECK(shown("a\x1b[2J\nb\xc2\x9bz") == "a [2J b z");
    CHECK(shown("cut \xe7\x8e") == "cut \xef\xbf\xbd");
    const std::string longest(254, 'a');
    CHECK(replay_from(".rawvf", rawvf_fixture("Player: " + longest + "雷\n")).player == longest);
}

TEST_CASE("names in AVF and MVF are GB18030") {
    const auto in_avf = [](const std::string& name) {
        return replay_from(".avf", avf_fixture({.credits = name + "\rArbiter"})).player;
    };
    CHECK(in_avf("\xc9\xa8\xc0\xd7") == "扫雷");
    std::string mvf = mvf_fixture();
    CHECK(replay_from(".mvf", mvf.replace(mvf.find("Ada"), 3, "\xc0\xd7!")).player == "雷!");
}

TEST_CASE("GB18030 has four-byte characters, and bad bytes cost only themselves", "[posix]") {
    CHECK(engine::utf8_from_gb18030("\x81\x30\x8a\x31") == "ä");
    CHECK(engine::utf8_from_gb18030("\xff!\xc0\xd7\xc0") == "\ufffd!雷\ufffd");
}

TEST_CASE("RAWVF may leave the mine count to its board, but not a row") {
    const std::string header = "Width: 4\nHeight: 3\nBoard:\n";
    CHECK(replay_from(".rawvf", header + "0*00\n0 0 0 0\n*000\n").recording.layout == fixture_game().layout);
    check_refusal(".rawvf", header + "0000\n0000\n0000\n", "1 to 11 mines, not 0");
    check_refusal(".rawvf", header + "0*00\n0000\n0000\n*000\n", "line 7: the header says 3 rows");
}

TEST_CASE("a known board is written as UPK, and keeps its mode") {
    const std::string text = to_rawvf({.recording = fixture_game(), .mode = "fair", .is_known_board = true});
    CHECK_THAT(text, ContainsSubstring("\nMode: UPK\n"));
    const ReplayFile read = replay_from(".rawvf", text);
    CHECK(read.is_known_board);
    CHECK(read.our_mode() == Mode::Fair);
    CHECK_FALSE(replay_from(".rawvf", to_rawvf({fixture_game()})).is_known_board);
    CHECK(replay_from(".evf", evf_fixture({.mode = 1})).is_known_board);
    CHECK(replay_from(".rmv", rmv_fixture({.mode = 1})).is_known_board);
}

TEST_CASE("rules and versions that cannot be played back are refused by name") {
    check_refusal(".evf", evf_fixture({.mode = 11}), "recursively");
    check_refusal(".rmv", rmv_fixture({.mode = 16}), "recursively");
    check_refusal(".evf", evf_fixture({.version = 5}), "version 5");
    check_refusal(".rmv", rmv_fixture({.version = 3}), "version 3");
    check_refusal(".mvf", mvf_fixture('4'), "0.97");
    check_refusal(".mvf", avf_fixture(), "0.97");
    check_refusal(".rmv", avf_fixture(), "not a Viennasweeper replay");
    check_refusal(".avf", rawvf_fixture(), "not an Arbiter replay");
    check_refusal(".rawvf", rawvf_fixture("Lives: 3\n"), "Lives");
    check_refusal(".rawvf", rawvf_fixture("lawnmower: ON\n"), "Lawnmower");
    check_refusal(".rawvf", rawvf_fixture() + "Board:\n", "second board");
}

TEST_CASE("damaged replays are refused with the cause") {
    check_refusal(".avf", avf_fixture({.codes = {2, 3, 5, 9, 17, 33, 65}}), "2 is not an event code");
    check_refusal(".rmv", rmv_fixture({.after_first_event = "\x08"}), "8 is not an event code");
    check_refusal(".rmv", rmv_fixture({.version = 1, .after_first_event = "\x1czz"}),
                  "28 is not an event code");
    check_refusal(".evf", evf_fixture({.before_events = "\x0dz"}), "13 is not an event code");
    check_refusal(".txt", "A shopping list\n", "RAWVF");
    check_refusal(".rawvf", "Width: 4\nBoard:\n", "no Height");
    check_refusal(".rawvf", rawvf_fixture("Mines: 3\n"), "says 3 mines, but the board has 2");
    check_refusal(".rawvf", rawvf_fixture("Width: 4.5\n"), "whole number");
    check_refusal(".rawvf", rawvf_fixture("Marks: maybe\n"), "On or Off");
    check_refusal(".rawvf", rawvf_fixture("SquareSize: 0\n"), "pixels");
    check_refusal(".rawvf", rawvf_fixture("", "0.000 lc 1 1 (8"), "line 9");
    check_refusal(".rawvf", rawvf_fixture("", "1:00 lc (8 8)"), "not a time");
    check_refusal(".rawvf", rawvf_fixture("", "99999999999999999999999.0 lc (8 8)"), "24 days");
}

TEST_CASE("AVF has question marks and Shift+left") {
    CHECK(replay_from(".avf", avf_fixture({.marks = true})).recording.rules.question_marks);
    const Recording shifted =
        replay_from(".avf", avf_fixture({.codes = {1, 11, 5, 9, 17, 33, 65}})).recording;
    CHECK(shifted.events[0].input == Input::ShiftLeftDown);
}

TEST_CASE("RMV has early flags and short moves") {
    const RmvOptions options{.preflags = Bytes().u16(1).u8({0, 2}).text,
                             .after_first_event = Bytes().u8({28, 9, 0x87}).text};
    const Recording recording = replay_from(".rmv", rmv_fixture(options)).recording;
    CHECK(recording.events[0] == InputEvent{Millis(0), Input::FlagKey, 8, 40});
    CHECK(recording.events[3] == InputEvent{Millis(9), Input::Motion, 48, 47});
}

TEST_CASE("EVF 4 counts the time of events that it skips") {
    Bytes reports;
    reports.u8({81, 1, 99, 2, 100, 3})
        .filler(2)
        .u8({200, 4})
        .filler(10)
        .u8({201, 5})
        .filler(2)
        .strings({"text"});
    const Recording recording = replay_from(".evf", evf_fixture({.before_events = reports.text})).recording;
    CHECK(recording.events.size() == fixture_game().events.size());
    CHECK(recording.events.back().at == Millis(2070 + 15));
}

TEST_CASE("RAWVF that stops short of what its header claims is refused") {
    const std::string_view cut = rawvf_fixture_events.substr(0, rawvf_fixture_events.find("0.900"));
    for (const char* claim : {"Status: Won\n", "Status: loss\n", "Time: 2.070\n"}) {
        check_refusal(".rawvf", rawvf_fixture(claim, cut), "truncated");
        CHECK(played_rawvf(claim, rawvf_fixture_events).game().is_over());
    }
    for (const char* claim : {"", "Time: 1.400\n", "Time: soon\n", "Status: unfinished\nTime: 60\n"})
        CHECK(played_rawvf(claim, cut).game().status() == Status::Playing);
}

TEST_CASE("RAWVF's header changes how events are read") {
    CHECK(played_rawvf("SquareSize: 32\n", "0 rc (40 8)").game().cover(1) == Cover::Flagged);
    const std::string_view twice = "0 rc (8 8)\n0 rr (8 8)\n0 rc (8 8)\n";
    CHECK(played_rawvf("questionmarks: on\n", twice).game().cover(0) == Cover::Questioned);
    CHECK(played_rawvf("", "0.00 mt\n" + std::string(twice)).game().cover(0) == Cover::Questioned);
    CHECK(played_rawvf("SuperClick: On\n", "0 lc (8 8)\n0 lr (8 8)\n0 lc (8 8)\n0 lr (8 8)").clicks() ==
          Clicks{1, 0, 1});
}

TEST_CASE("RAWVF's times and positions may be negative, huge or out of order") {
    CHECK(played_rawvf("", "-2.5 lc (8 8)\n-0.29 lr (8 8)\n1,001 mv (-99999999999 99999999999)").time() ==
          Millis(1291));
    const Recording jumpy =
        replay_from(".rawvf",
                    rawvf_fixture("", "7 lc (8 8)\n1 lr (8 8)\n9 mv (0 0)\n-3 mv (0 0)\n4 mv (0 0)"))
            .recording;
    CHECK(std::ranges::is_sorted(jumpy.events, {}, &InputEvent::at));
    CHECK(play_back(jumpy).time() == Millis(3000));
}

TEST_CASE("RAWVF is written in the long form, with keys as clicks and the first opening at zero") {
    Recording recording = fixture_game();
    recording.events = {{Millis(100), Input::Motion, -3, 5},
                        {Millis(500), Input::FlagKey, 17, 1},
                        {Millis(1500), Input::OpenKey, 0, 0},
                        {Millis(1600), Input::RightDown, 1, 2},
                        {Millis(1700), Input::BothDown, 1, 2}};
    const std::string text = to_rawvf({recording, "Ada\nMines: 9", "", "no-guess"});
    CHECK(text.starts_with("RawVF_Version: Rev6\n"));
    CHECK(text.substr(text.find("Player")) ==
          "Player: Ada Mines: 9\nLevel: Custom\nWidth: 4\nHeight: 3\nMines: 2\nMarks: Off\nTime: "
          "0.200\nBBBV: 3\n"
          "Status: unfinished\nMode: No-guess\nBoard:\n0*00\n0000\n*000\nEvents:\n"
          "-1.400 mv 5 4 (64 48)\n-1.000 rc 2 1 (24 8)\n-1.000 rr 2 1 (24 8)\n0.000 lc 1 1 (8 8)\n"
          "0.000 lr 1 1 (8 8)\n0.100 rc 1 1 (1 2)\n0.200 lc 1 1 (1 2)\n");
    CHECK(replay_from(".rawvf", text).mode == "no-guess");
}

TEST_CASE("a game of plain mouse events is written event for event") {
    CHECK(replay_from(".rawvf", to_rawvf({fixture_game()})).recording == fixture_game());
}

TEST_CASE("any recording reads back from RAWVF with the same board, score and clicks") {
    for (Seed seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        const Recording written = random_recording(seed);
        const Recording read = replay_from(".rawvf", to_rawvf({written})).recording;
        const Play before = play_back(written);
        const Play after = play_back(read);
        REQUIRE(std::ranges::equal(after.game().covers(), before.game().covers()));
        REQUIRE(after.time() == before.time());
        Score expected = score_of(before);
        // A chord can refund a right press from before the start, which never counted. RAWVF cannot say so.
        if (has_early_key_among_buttons(written))
            expected.clicks.right = std::max(expected.clicks.right, after.clicks().right);
        REQUIRE(score_of(after) == expected);
        REQUIRE(play_back(read, read.setup_events).game().position() ==
                play_back(written, written.setup_events).game().position());
    }
}

TEST_CASE("a reader that knows only the seven mouse events and none of our keys sees the same game") {
    const std::set<std::string> mouse_events{"mv", "lc", "lr", "rc", "rr", "mc", "mr"};
    for (Seed seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        const Recording written = random_recording(seed);
        std::istringstream lines(to_rawvf({written}));
        std::string common;
        bool among_events = false;
        for (std::string line; std::getline(lines, line); among_events = among_events || line == "Events:") {
            if (line.starts_with('#') || line.starts_with("MarksAtStart")) continue;
            if (among_events && !mouse_events.contains(line.substr(line.find(' ') + 1, 2))) FAIL(line);
            common += line + '\n';
        }
        const Play theirs = play_back(replay_from(".rawvf", common).recording);
        const Play ours = play_back(written);
        REQUIRE(std::ranges::equal(theirs.game().covers(), ours.game().covers()));
        if (ours.game().is_over()) REQUIRE(theirs.time() == ours.time());
    }
}

TEST_CASE("a replay is dated by its end, and a senseless date is no date") {
    using namespace std::chrono;
    const auto local_end = [](std::string_view extension, const std::string& bytes) {
        return engine::local_time_of(replay_from(extension, bytes).played_at.value());
    };
    const auto stamped = [](const std::string& stamp) { return rawvf_fixture("Timestamp: " + stamp + "\n"); };
    CHECK(local_end(".avf", avf_fixture()) == local_days(2020y / 1 / 1) + 2s);
    CHECK(local_end(".rawvf", stamped("31.7.2021.23:59:57:9980")) == local_days(2021y / 8 / 1));
    CHECK(local_end(".rawvf", stamped("2011-08-02 22:48:04")) ==
          local_days(2011y / 8 / 2) + 22h + 48min + 4s);
    std::string mvf = mvf_fixture();
    mvf.replace(74, 7, Bytes().u8({2, 29}).u16(2008).u8({1, 2, 3}).text);
    CHECK(local_end(".mvf", mvf) == local_days(2008y / 2 / 29) + 1h + 2min + 3s);

    CHECK(replay_from(".rawvf", stamped("1600000000")).played_at == engine::Timestamp(1'600'000'002'070ms));
    CHECK(replay_from(".rmv", rmv_fixture()).played_at == engine::Timestamp(seconds(0x7a7a7a7a) + 2070ms));
    std::string evf = evf_fixture({.version = 3});
    evf.replace(evf.find("XX") - 2, 1, "1600000000123456");
    CHECK(replay_from(".evf", evf).played_at == engine::Timestamp(1'600'000'000'123ms));

    for (const char* stamp : {"", "soon", "0", "-5", "999999999999999999", "2011-02-30 10:00:00",
                              "2011-08-02", "5.11:07:48:6674", "2011-08-02 25:00:00"})
        CHECK(!replay_from(".rawvf", stamped(stamp)).played_at);
    CHECK(!replay_from(".evf", evf_fixture()).played_at);
    CHECK(!replay_from(".mvf", mvf_fixture()).played_at);
}

TEST_CASE("every local hour of a year reads back as itself, unless the clocks skipped it") {
    using namespace std::chrono;
    for (auto time = sys_days(2024y / 1 / 1) + 0h; time < sys_days(2025y / 1 / 1); time += 1h) {
        const local_seconds local = engine::local_time_of(time);
        std::string text = formats::utc_text(engine::Timestamp(local.time_since_epoch()));
        text.pop_back();
        REQUIRE(engine::local_time_of(formats::date_from_iso(text).value()) == local);
    }
}

TEST_CASE("RAWVF calls both sizes of Beginner by that name") {
    for (const Grid grid : {Grid{8, 8}, Grid{9, 9}}) {
        Recording game = fixture_game();
        game.layout = Layout::with_mines_at(grid, std::vector{1, 8, 20, 22, 30, 35, 40, 45, 50, 55});
        CHECK(to_rawvf({game}).contains("Level: Beginner\n"));
    }
}

TEST_CASE("the player, date, mode and aids are saved") {
    const engine::Timestamp date(std::chrono::milliseconds(1'700'000'000'007));
    for (const bool flag : {false, true}) {
        for (const std::string mode : {"classic", "no-guess", "fair", "cheat", "other"}) {
            const ReplayFile game{.recording = fixture_game(),
                                  .player = "玩家 Ada",
                                  .mode = mode,
                                  .aids = flag ? Aids::None : Aids::Used,
                                  .played_at = flag ? formats::Date(date) : std::nullopt};
            for (const ReplayFile& read :
                 {replay_from(".rawvf", to_rawvf(game)), replay_from(".evf", to_evf(game))}) {
                CHECK(read.recording == game.recording);
                CHECK(read.player == game.player);
                CHECK(read.mode == mode);
                CHECK(read.aids == game.aids);
                CHECK(read.played_at == game.played_at);
            }
        }
    }
}

TEST_CASE("EVF claims no more than is true") {
    ReplayFile game{.recording = fixture_game(), .player = std::string("A\0B", 3), .aids = Aids::Used};
    CHECK(to_evf(game).starts_with(
        Bytes().u8({4, 0x80, 0, 3, 4}).u16(2).u8({16}).u16(0).u16(3).number(2070, 4).text));
    CHECK(replay_from(".evf", to_evf(game)).player == "A B");
    game.aids = Aids::Unknown;
    CHECK(replay_from(".evf", to_evf(game)).aids == Aids::Unknown);
    game.aids = Aids::None;
    game.program = "Arbiter";
    CHECK(to_evf(game)[1] == '\xa8');
    CHECK(replay_from(".evf", to_evf(game)).program == "Arbiter");
    game.mode = "no-guess";
    game.is_known_board = true;
    CHECK(replay_from(".evf", to_evf(game)).is_known_board);
    CHECK(replay_from(".evf", to_evf({set_up(game.recording.layout, 11)})).is_known_board);
}

TEST_CASE("EVF holds the longest sides and waits, and refuses more") {
    const Grid grid{255, 255};
    Recording recording{Layout::with_mines_at(grid, std::vector{1})};
    recording.events = {event_at(grid, grid.cells() - 1, Input::OpenKey),
                        event_at(grid, 0, Input::OpenKey, Millis::max())};
    const Play end = play_back(replay_from(".evf", to_evf({recording})).recording);
    CHECK(end.game().status() == Status::Won);
    CHECK(end.time() == Millis::max());
    CHECK_THROWS_WITH(to_evf({{Layout::with_mines_at({256, 2}, std::vector{1})}}),
                      ContainsSubstring("up to 255, not 256x2; save as .rawvf"));
}

TEST_CASE("any recording reads back from EVF as the same game, less its question marks") {
    for (Seed seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        const Recording written = random_recording(seed);
        const Play before = play_back(written);
        const Play after = play_back(replay_from(".evf", to_evf({written})).recording);
        REQUIRE(after.game().layout() == written.layout);
        REQUIRE(after.game().position() == before.game().position());
        Score expected = score_of(before);
        const bool had_marks =
            written.rules.question_marks ||
            std::ranges::contains(written.events, Input::ToggleQuestionMarks, &InputEvent::input);
        if (had_marks || has_early_key_among_buttons(written)) expected.clicks.right = after.clicks().right;
        REQUIRE(score_of(after) == expected);
    }
}

SAMPLES_TEST_CASE("real players' replays match the reference in every column, and survive being saved", "") {
    for (auto& [path, row] : sample_rows(samples / "files", "expected.tsv")) {
        CAPTURE(path);
        Grid grid;
        int mines = 0;
        std::string outcome;
        double seconds = 0;
        BoardMeasures board;
        Clicks clicks;
        row >> grid.width >> grid.height >> mines >> outcome >> seconds >> board.bbbv >> board.bbbv_solved >>
            clicks.left >> clicks.right >> clicks.chords >> board.openings >> board.islands;
        const ReplayFile replay = std::get<ReplayFile>(read_file(path));
        const Score score = score_of(play_back(replay.recording));
        CHECK(replay.recording.layout.grid() == grid);
        CHECK(replay.recording.layout.mine_count() == mines);
        CHECK(score.status == (outcome == "won" ? Status::Won : Status::Lost));
        CHECK(score.time.count() == std::lround(seconds * 1000));
        CHECK(score.board == board);
        CHECK(score.clicks == clicks);
        CHECK(score_of(play_back(replay_from(".rawvf", to_rawvf(replay)).recording)) == score);
        CHECK(score_of(play_back(replay_from(".evf", to_evf(replay)).recording)) == score);
    }
}

SAMPLES_TEST_CASE("real boards match the reference, and are written back byte for byte", "") {
    for (auto& [path, row] : sample_rows(samples / "files", "boards.tsv")) {
        CAPTURE(path);
        Grid grid;
        int mines = 0;
        BoardMeasures board;
        std::string picture;
        row >> grid.width >> grid.height >> mines >> board.bbbv >> board.openings >> board.islands >> picture;
        std::vector<std::uint8_t> mined;
        for (const char cell : picture) {
            if (cell != '/') mined.push_back(cell == '*');
        }
        const Layout layout = std::get<BoardFile>(read_file(path)).start.layout;
        CHECK(layout == Layout(grid, mined));
        CHECK(measure(layout) == board);
        CHECK(to_mbf(layout) == read_bytes(path));
    }
}
