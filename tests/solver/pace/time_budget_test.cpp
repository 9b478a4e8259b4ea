#include "solver/pace/time_budget.hpp"

#include <catch_adapter.hpp>

#include "solver/coach/course.hpp"
#include "solver/odds/odds.hpp"
#include "support/mouse_player.hpp"
#include "support/pictures.hpp"
#include "support/played_games.hpp"

using namespace mines;
using namespace std::chrono_literals;
using testing::MousePlayer;
using testing::Picture;

namespace {

Recording start_from(const Picture& rows) {
    const Game game = testing::game_from(rows);
    std::vector<Pointer> open;
    for (Pointer cell = 0; cell < game.grid().cells(); ++cell) {
        if (game.is_open(cell)) open.push_back(cell);
    }
    return set_up(game.layout(), open);
}

// The wall's cells are 7 to 13, and the mines behind it keep the mine count from helping.
Recording wall(const std::string& cells) { return start_from({"*.*.*.*", cells, "1111111"}); }

ByPart<std::int64_t> only(TimePart part, Millis time) {
    ByPart<std::int64_t> ms;
    ms[part] = time.count();
    return ms;
}

ByPart<std::int64_t> added_by(const Recording& slow, const Recording& quick) {
    ByPart<std::int64_t> ms = time_budget(slow).sums.ms;
    std::ranges::transform(ms.values, time_budget(quick).sums.ms.values, ms.values.begin(), std::minus{});
    return ms;
}

std::vector<TimePart> thoughts_in(const Recording& recording) {
    std::vector<TimePart> parts;
    for (const TimeSpent& moment : time_budget(recording).moments) {
        if (moment.length >= 1s) parts.push_back(moment.part);
    }
    return parts;
}

struct Habits {
    Millis trip = MousePlayer::trip;
    Millis before_flag{};
    int empty_chords = 0;
};

// Flags every mine beside an open cell, and opens the other cells in order, by luck if need be.
Recording played_with(Habits habits) {
    const Grid grid{16, 16};
    const Layout layout = random_layout({.grid = grid, .mines = 40, .seed = 7}, 0);
    MousePlayer player(set_up(layout, 0));
    for (Pointer cell = 0; !player.game().is_over(); cell = (cell + 37) % grid.cells()) {
        if (!player.game().can_open(cell)) continue;
        player.go(cell, {}, habits.trip);
        if (layout.has_mine(cell)) {
            player.wait(habits.before_flag).right();
            for (int chord = 0; chord < habits.empty_chords; ++chord)
                player.send(Input::MiddleDown).wait(MousePlayer::click).send(Input::MiddleUp);
        } else {
            player.left();
        }
    }
    return player.recording();
}

}  // namespace

TEST_CASE("a delay before a move lands in the pattern that proves it") {
    struct Case {
        Recording start;
        Pointer cell;
        TimePart part;
    };
    const std::vector<Case> cases{{start_from({"*.*.*", "1*...", "111.."}), 13, reading(Pattern::Single)},
                                  {wall("*..*..*"), 9, reading(Pattern::OneOne)},
                                  {wall("*..**.*"), 8, reading(Pattern::OneTwo)},
                                  {wall("*..*..*"), 3, TimePart::Guessing}};
    for (const Case& planted : cases) {
        INFO(name_of(planted.part));
        CHECK(added_by(MousePlayer(planted.start).wait(3s).go(planted.cell).left().recording(),
                       MousePlayer(planted.start).wait(1s).go(planted.cell).left().recording()) ==
              only(planted.part, 2s));
    }
}

TEST_CASE("a delay in each of the course's drills lands in that lesson's pattern") {
    for (const Lesson& lesson : course()) {
        for (const Drill& drill : drills_for(lesson)) {
            Random random(1);
            std::vector<Pointer> open;
            for (Pointer cell = 0; cell < drill.position.grid.cells(); ++cell) {
                if (drill.position.is_open(cell)) open.push_back(cell);
            }
            MousePlayer player(set_up(*sample_layout(drill.position, {}, random), open));
            player.wait(2s).go(drill.focus).left();
            CHECK(name_of(thoughts_in(player.recording()).at(0)) == name_of(lesson.pattern));
        }
    }
}

TEST_CASE("a slower hand lands in travel, flagging or wasted clicks") {
    const Recording quick = played_with({});
    const TimeSums sums = time_budget(quick).sums;
    const auto flags = static_cast<int>(sums.clicks[TimePart::Flagging]);
    const auto trips = static_cast<int>(sums.clicks[TimePart::Travel]);
    REQUIRE(flags > 30);
    CHECK(added_by(played_with({.trip = 200ms}), quick) == only(TimePart::Travel, trips * 100ms));
    CHECK(added_by(played_with({.before_flag = 150ms}), quick) == only(TimePart::Flagging, flags * 150ms));
    const Recording wasteful = played_with({.empty_chords = 2});
    CHECK(added_by(wasteful, quick) == only(TimePart::WastedClicks, 2 * flags * MousePlayer::click));
    CHECK(time_budget(wasteful).sums.empty_chords == 2 * flags);
}

TEST_CASE("thinking before a wasted click belongs to the move that follows") {
    MousePlayer player(wall("*..*..*"));
    player.go(15, {}, 200ms).both().both().wait(5s).both().go(9).left();
    const TimeBudget budget = time_budget(player.recording());
    CHECK(budget.sums.ms[TimePart::WastedClicks] == 3 * MousePlayer::click.count());
    CHECK(budget.sums.clicks[TimePart::WastedClicks] == 3);  // The right presses only began the chords.
    CHECK(budget.sums.pauses == 1);
    CHECK(budget.sums.pause_ms == budget.sums.ms.total());
    const TimeSpent longest = longest_moments(budget, reading(Pattern::OneOne), 1).at(0);
    CHECK((longest.cell == 9 && longest.length == 5s));
    CHECK(time_by_cell(budget, {7, 3}, reading(Pattern::OneOne))[9] == 5s + MousePlayer::click);
}

TEST_CASE("a pattern is read once, and not at all when a single number has since made it easy") {
    const Recording start = wall("*..**.*");
    MousePlayer flagger(start);
    flagger.wait(2s).go(11).right().wait(2s).go(8).left().wait(2s).go(7).right();
    CHECK(thoughts_in(flagger.recording()) ==
          std::vector{reading(Pattern::OneTwo), reading(Pattern::OneTwo), reading(Pattern::Single)});

    MousePlayer lucky(wall("*..*..*"));
    lucky.wait(2s).go(8).left().wait(2s).go(9).left();
    CHECK(thoughts_in(lucky.recording()).at(1) == reading(Pattern::Single));
}

TEST_CASE("a wandering pointer is not travel, and the mouse's report rate makes no difference") {
    const auto travel_of = [](const MousePlayer& player) {
        return time_budget(player.recording()).sums.ms[TimePart::Travel];
    };
    const Recording start = wall("*..*..*");  // The pointer is on 20.
    CHECK(travel_of(MousePlayer(start).go(6).go(20).go(6).go(20).go(12).left()) <=
          2 * MousePlayer::trip.count());
    for (const int reports : {5, 30, 300, 3000})
        CHECK(travel_of(MousePlayer(start).go(8, {}, 300ms, reports).left()) == Approx(300).margin(20));
}

TEST_CASE("with keys or a finger, a jump counts as a quarter of a second of travel at most") {
    testing::Recorder player(wall("*..*..*"));
    player.open(9, 2s);
    const TimeSums sums = time_budget(player.recording()).sums;
    CHECK(sums.ms[TimePart::Travel] == 250);
    CHECK(sums.ms[reading(Pattern::OneOne)] == 1750);
}

TEST_CASE("a misclick is told from a misreading by where the pointer was") {
    const Recording start = wall("*..*..*");
    const auto misclicks_of = [](const MousePlayer& player) {
        return time_budget(player.recording()).misclicks;
    };
    const auto is_slip = [&](const MousePlayer& player, Pointer cell, Pointer meant) {
        const std::vector<Misclick> found = misclicks_of(player);
        return !found.empty() && found.back().cell == cell && found.back().meant == meant;
    };
    CHECK(is_slip(MousePlayer(start).go(10, {-7, 0}).left(), 10, 9));
    CHECK(is_slip(MousePlayer(start).go(9).send(Input::LeftDown).go(10).send(Input::LeftUp), 10, 9));
    CHECK(misclicks_of(MousePlayer(start).go(10).left()).empty());
    CHECK(misclicks_of(MousePlayer(start).go(10, {0, -7}).left()).empty());  // Cell 3 is safe only by luck.
    CHECK(misclicks_of(MousePlayer(start).go(9, {7, 0}).left()).empty());

    MousePlayer chorder(start_from({"*.*.*", "1*...", "111.."}));
    chorder.go(7, {-7, 0}).right().go(12).both();
    REQUIRE(chorder.game().status() == Status::Lost);
    const TimeBudget budget = time_budget(chorder.recording());
    CHECK(is_slip(chorder, 7, 6));
    CHECK(budget.sums.misclicks == 1);
    CHECK(budget.is_misclick(budget.moments.back().event));
}

TEST_CASE("the moments of any game run end to end and add up to its time") {
    std::array<int, 4> outcomes{};
    for (Seed seed = 0; seed < 300; ++seed) {
        INFO(seed);
        const Recording recording = testing::random_game(seed);
        const Play play = play_back(recording);
        const TimeBudget budget = time_budget(recording);
        ++outcomes[static_cast<int>(play.game().status())];
        Millis clock{};
        ByPart<std::int64_t> ms;
        bool is_seamless = true;
        for (const TimeSpent& moment : budget.moments) {
            is_seamless &= moment.start == clock && moment.length > 0ms;
            clock += moment.length;
            ms[moment.part] += moment.length.count();
            is_seamless &= clock <= recording.events.at(moment.event).at - play.started_at();
        }
        CHECK(is_seamless);
        CHECK(clock == play.time());
        CHECK(ms == budget.sums.ms);
        CHECK(sums_from(numbers_of(budget.sums)) == budget.sums);
    }
    CHECK(std::ranges::min(outcomes) > 0);
}

TEST_CASE("a cancelled budget stops at once") {
    std::stop_source stop;
    stop.request_stop();
    CHECK(time_budget(played_with({}), {stop.get_token()}).moments.empty());
}
