
#include <catch_adapter.hpp>
#include <fstream>

#include "fixtures.hpp"
#include "records/formats/bitmap.hpp"
#include "records/formats/files.hpp"
#include "records/formats/limits.hpp"
#include "records/formats/share_code.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"
#include "rules/play.hpp"
#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

using namespace mines;
using namespace mines::testing;
namespace fs = std::filesystem;

namespace {

Picture mine_picture(std::string_view text) {
    return picture_of(play_back(std::get<BoardFile>(parse_file(".mine", text)).start).game());
}

SharedBoard random_board(Seed seed) {
    Random random(seed);
    const Grid grid{2 + random.below(40), 2 + random.below(40)};
    const Pointer first = random.below(grid.cells());
    const BoardSpec spec{.grid = grid, .mines = 1 + random.below(grid.cells() - 1), .seed = seed};
    return {random_layout(spec, first), first, static_cast<Mode>(random.below(3))};
}

}  // namespace

TEST_CASE("a whole-layout .mine opens by the rules, and keeps its position as written") {
    const std::string_view text = "4x3x2\nHFHH\nHHHH\n?HH0\n";
    CHECK(mine_picture(text) == Picture{".F10", ".210", "*100"});
    CHECK(position_in(parse_file(".mine", text)) == position_from({".F..", "....", "...0"}, 2));
}

TEST_CASE("a .mine reads the same however it was saved") {
    for (const std::string_view text :
         {"3x2x2\n?2H\nHH?", "\xef\xbb\xbf\r\n3x2x2 \r\n\r\n?2H\t\r\n HH?\r\n", "3x2x2\r?2H\rHH?\r",
          "3 X 2 X 2\nm2h\nhhm\nGame created by some program\n", "Puzzle 7\n2027\n\n3x2x2\n?2H\nHH?",
          "Board:\n3x2x2\n? 2 H\nH\tH  ?", "3x2/2\n?2H\nHH?", "3×2×2\n?2H\nHH?",
          "9x9x10.mine  3x2/2, solved in 0.01 ms\n\n?2H\nHH?",
          "From a 30x16/99 game\n3*2*2\n?2H\nHH?\nWas 30x16x99", "3x2x2\n?\u00a02\u3000H\nHH?\n"}) {
        CAPTURE(text);
        CHECK(mine_picture(text) == Picture{"*2.", "..*"});
        CHECK(parse_file(".mine", text).further_boards == 0);
    }
}

TEST_CASE("the Java dialect's M is a flag, and its m a covered mine") {
    CHECK(mine_picture("3x2x2\nM2h\nhhm\n") == Picture{"F2.", "..*"});
}

TEST_CASE("text is known by what it holds, whatever its name") {
    for (const char* const extension : {"", ".txt", ".mine", ".rawvf", ".backup"}) {
        CAPTURE(extension);
        CHECK(
            std::holds_alternative<BoardFile>(parse_file(extension, "Width: 3\nBoard:\n3x2x2\n?2H\nHH?\n")));
        CHECK(std::holds_alternative<ReplayFile>(parse_file(extension, rawvf_fixture("Level: 4x3x2\n"))));
    }
    CHECK(is_openable("board.mine.TXT"));
    CHECK_FALSE(is_openable("minesweeper.db"));
}

TEST_CASE("a binary file with no name is known by the reader that takes it") {
    CHECK(std::get<BoardFile>(parse_file("", mbf_fixture())).start.layout == fixture_game().layout);
    for (const Fixture& file : replay_fixtures())
        CHECK(std::get<ReplayFile>(parse_file("", file.bytes)).recording == fixture_game());
}

TEST_CASE("no board of a .mine is dropped in silence") {
    const std::string text =
        "2x2x1\n1H\nHH\n\nThe second\n3x2x1\nHHH\nHH?\nThird: 4x2/1\nHHHH\nHHHH\nThe end\n";
    CHECK(parse_file(".mine", text).further_boards == 2);
    std::vector<std::pair<int, int>> seen;
    const auto note = [&](const GameFile& file) {
        seen.emplace_back(position_in(file).grid.width, file.further_boards);
    };
    parse_each(".mine", text, note);
    CHECK(seen == std::vector<std::pair<int, int>>{{2, 2}, {3, 1}, {4, 0}});
    CHECK_THROWS_WITH(parse_each(".mine", text + "2x2x1\nHH\n", note), ContainsSubstring("1 of its 2 rows"));
    CHECK(seen.size() == 6);
}

TEST_CASE("a .mine with too few marks, or a wrong flag, is only a position") {
    CHECK(std::get<Position>(parse_file(".mine", "3x2x2\n?2H\nHHH\n")) == position_from({".2.", "..."}, 2));
    CHECK(std::get<Position>(parse_file(".mine", "3x2x1\n1HF\nHHH\n")) == position_from({"1.F", "..."}, 1));
}

TEST_CASE("bad boards are refused with the cause") {
    const std::vector<std::pair<Fixture, std::string>> cases{
        {{".mine", ""}, "empty"},
        {{".mine", " \n\n"}, "blank"},
        {{".mine", "3x2\nHHH\n"}, "such as 30x16x99"},
        {{".mine", "3x2x99999999999999999999\n"}, "such as 30x16x99"},
        {{".mine", "4000000000x4000000000x1\n"}, "2 to 2000"},
        {{".mine", "3x2x6\n"}, "1 to 5 mines"},
        {{".mine", "3x2x1\nHHH\n"}, "1 of its 2 rows"},
        {{".mine", "3x2x1\n\nHHH\nHH\n"}, "line 4"},
        {{".mine", "3x2x1\nHHH\nH9H\n"}, "\"9\" is not a cell"},
        {{".mine", "\xff\xfezz"}, "UTF-16"},
        {{".mbf", mbf_fixture().substr(0, 7)}, "truncated"},
        {{".mbf", mbf_fixture() + "zz"}, "2 more bytes"},
        {{".mbf", Bytes().u8({3, 2, 0, 1, 3, 0}).text}, "outside"},
        {{".mbf", Bytes().u8({3, 2, 0, 2, 1, 1, 1, 1}).text}, "twice"},
        {{".mine", "3x2x1\nHHH\nH雷H\n"}, "\"雷\" is not a cell"},
        {{".mine", "3x2x1\nH H\nHHH\n"}, "has 2"},
        {{".mine", "3x2x1\nHHH\nHHH\n\n011\n"}, "line 5: the header says 2 rows"},
        {{".mine", "3x2x1\nHHH\nHHH\nH9H\n"}, "says 2 rows"},
        {{".mine", "3x2x1\nHHH\nHHH\nHHHH\n"}, "says 2 rows"},
        {{".mine", "3x2x1\nHHH\nHHH\n3 by 2\nHHH\nHHH\n"}, "line 5: these cells need"},
        {{".mine", "3x2\nHHH\nHHH\n3x2x1\nHHH\nHHH\n"}, "line 2: these cells need"},
        {{".mine", "3x2x1.5\nHHH\nHHH\n"}, "such as 30x16x99"},
        {{".txt", "A shopping list"}, "not a board, which starts"},
        {{"", Bytes().u8({0, 1, 2}).text}, "not text"},
        {{".png", Bytes().u8({0, 1, 2}).text}, ".mine .mbf"}};
    for (const auto& [file, cause] : cases)
        CHECK_THROWS_WITH(parse_file(file.extension, file.bytes), ContainsSubstring(cause));
}

TEST_CASE("a game is written as a .mine to resume, to analyse, or to start afresh") {
    const Game game = game_from({"fF1.", "*2.."});
    CHECK(to_mine(game) == "4x2x2\nHF1H\n?2HH\n");
    CHECK(to_mine(game.position()) == "4x2x2\nFF1H\nH2HH\n");
    CHECK(to_mine(game.layout(), 3) == "4x2x2\nH?H0\n?HHH\n");
    CHECK_THROWS_WITH(to_mine(Game(BoardSpec{})), ContainsSubstring("no mines are laid"));
}

TEST_CASE("an .mbf is written in row order, if the board fits") {
    CHECK(to_mbf(fixture_game().layout) == mbf_fixture());
    CHECK_THROWS_WITH(to_mbf(Layout::with_mines_at({256, 2}, std::vector{0})), ContainsSubstring("255"));
}

TEST_CASE("any board survives each way of writing it") {
    for (Seed seed = 0; seed < 500; ++seed) {
        const SharedBoard board = random_board(seed);
        Game game(board.layout);
        game.apply({Action::Open, board.first});
        const Recording resumed = std::get<BoardFile>(parse_file(".MINE", to_mine(game))).start;
        REQUIRE(picture_of(play_back(resumed).game()) == picture_of(game));
        REQUIRE(resumed.setup_events == std::ssize(resumed.events));
        REQUIRE(std::get<BoardFile>(parse_file(".Abf", to_mbf(board.layout))).start.layout == board.layout);
        REQUIRE(parse_share_code(to_share_code(board)) == board);
        const std::string bitmap = to_bitmap(board.layout);
        ByteReader reader(bitmap, "the board");
        REQUIRE(read_bitmap(reader, board.layout.grid()) == board.layout);
    }
}

TEST_CASE("board codes never change, and stay short") {
    const SharedBoard board{fixture_game().layout, 11, Mode::NoGuess};
    CHECK(to_share_code(board) == "MS1-80G06B1MSAKSH");
    const BoardSpec expert{.grid = {30, 16}, .mines = 99};
    CHECK(to_share_code({random_layout(expert, 0), 0}).size() < 96);
}

TEST_CASE("a board code may be wrapped, quoted or retyped") {
    const SharedBoard board = random_board(1);
    std::string pasted = " \r\n\"";
    for (const char letter : to_share_code(board)) {
        pasted += letter == '0' ? 'O' : static_cast<char>(std::tolower(letter));
        if (pasted.size() % 7 == 0) pasted += "\n\xc2\xa0";
    }
    CHECK(parse_share_code(pasted + "\".\n") == board);
}

TEST_CASE("a board code with a wrong, swapped or missing character is refused") {
    const std::string code = to_share_code({random_layout({}, 0), 0});
    for (std::size_t at = 4; at < code.size(); ++at) {
        std::string swapped = code;
        std::swap(swapped[at], swapped[std::min(at + 1, code.size() - 1)]);
        for (const std::string& damaged : {code.substr(0, at), std::string(code).erase(at, 1), swapped,
                                           std::string(code).replace(at, 1, "X")}) {
            if (damaged != code)
                CHECK_THROWS_WITH(parse_share_code(damaged), ContainsSubstring("typing error"));
        }
    }
    CHECK_THROWS_WITH(parse_share_code("hello"), ContainsSubstring("not a board code"));
    CHECK_THROWS_WITH(parse_share_code("MS2-ABCDEFGH"), ContainsSubstring("newer"));
}

TEST_CASE("a board code never opens on a mine") {
    CHECK(parse_share_code(to_share_code({fixture_game().layout, 1})).first == no_cell);
}

TEST_CASE("a game is saved in the format that its name asks for") {
    const testing::ScratchFolder folder;
    const ReplayFile game{fixture_game()};
    for (const char* const name : {"a.RAWVF", "a.mine", "a.mbf"}) save_game(folder.path() / name, game);
    CHECK(std::get<ReplayFile>(read_file(folder.path() / "a.RAWVF")).recording == game.recording);
    CHECK(read_bytes(folder.path() / "a.mine") == "4x3x2\n1F10\n2210\n?100\n");
    CHECK(position_in(read_file(folder.path() / "a.mbf")) == position_from({"....", "....", "...."}, 2));
    CHECK_THROWS_WITH(save_game(folder.path() / "a.avf", game), ContainsSubstring(".rawvf"));
}

TEST_CASE("a missing, special or oversized file is refused with the cause") {
    const testing::ScratchFolder folder;
    const fs::path path = folder.path() / "a.mine";
    CHECK_THROWS_WITH(read_file(path), ContainsSubstring("no such file"));
    CHECK_THROWS_WITH(read_file(folder.path()), ContainsSubstring("folder"));
    CHECK_THROWS_WITH(write_file(folder.path() / "missing" / "a.mine", "text"),
                      ContainsSubstring("no such file"));
    write_file(path, "");
    fs::resize_file(path, formats::max_file_bytes + 1);
    CHECK_THROWS_WITH(read_file(path), ContainsSubstring("64 MiB"));
}

TEST_CASE("a row beyond the header's is refused, however it is mistyped") {
    const std::string board = "5x3x3\n01HHH\n01HHH\nHHHHH\n";
    const std::string extra = GENERATE("HH**H", "0111", "HHHHH  # bottom");
    CHECK_THROWS_AS(parse_file(".mine", board + extra), Error);
    CHECK_NOTHROW(parse_file(".mine", board + "Is there any logic here?"));
}
