// Each feature through the window, at four sizes: how long it takes, and the longest that it holds up a
// frame.
#include <fmt/core.h>
#include <malloc.h>

#include <fstream>

#include "bench.hpp"
#include "records/formats/files.hpp"
#include "records/formats/writers.hpp"
#include "support/scratch_folder.hpp"
#include "support/stored_games.hpp"
#include "support/window_player.hpp"

namespace mines::bench {
namespace {

using testing::WindowPlayer;

double seconds_of(const std::function<void()>& work) { return time_of(work, 0).median; }

void time_action(WindowPlayer& player, const std::string& what, const std::function<void()>& queue_events,
                 std::string_view target = "") {
    player.wait_until([&] { return !player.screen.board().is_animating(); });
    double longest = 0;
    const double total = seconds_of([&] {
        longest = seconds_of(queue_events);  // Some actions start at once, outside a turn.
        do {
            longest = std::max(longest, seconds_of([&] { player.step(); }));
            if (player.app.is_busy()) SDL_WaitEventTimeout(nullptr, 1);
        } while (player.app.is_busy() || SDL_HasEvent(SDL_USEREVENT));
    });
    row(what, duration_text(total), fmt::format("longest frame {}{}", duration_text(longest), target));
}

void tap(WindowPlayer& player, SDL_Keycode code, Uint16 modifiers = 0) {
    player.tap(WindowPlayer::key_for(code, modifiers));
}

// Straight to the app, as a cell of the largest board is smaller than a pixel.
void act_on(WindowPlayer& player, Pointer cell, bool flags) {
    player.app.perform(app::Touch{app::centre_of(player.game().grid(), cell), flags});
    engine::wake_loop();
}

void reduce_motion(app::Settings& settings) { settings.reduced_motion = true; }

void time_features(Grid grid, int mines) {
    const testing::ScratchFolder folder;
    WindowPlayer player(
        {.board = {.grid = grid, .mines = mines, .first_click = FirstClick::Opening, .seed = 11},
         .data_dir = folder.path()});
    player.change_settings(reduce_motion);
    const auto action = [&](std::string_view what, const std::function<void()>& queue_events) {
        time_action(player, fmt::format("{}x{}: {}", grid.width, grid.height, what), queue_events);
    };
    const auto key = [&](std::string_view what, SDL_Keycode code, Uint16 modifiers = 0) {
        action(what, [&] { tap(player, code, modifiers); });
    };
    key("first opening", SDLK_e);
    const Pointer mine = player.covered_cell(true);
    action("flag", [&] { act_on(player, mine, true); });
    act_on(player, mine, true);
    key("hint", SDLK_h);
    key("odds", SDLK_o);
    player.key(SDLK_o);
    key("copy the code", SDLK_c, KMOD_LCTRL);
    action("lose, with the reason", [&] { act_on(player, mine, false); });
    key("review", SDLK_v);
    key("step back in the replay", SDLK_LEFT);
    player.key(SDLK_ESCAPE);
    key("undo", SDLK_z, KMOD_LCTRL);
    player.key(SDLK_s, KMOD_LCTRL);
    player.enter_text((folder.path() / "game.rawvf").string());
    key("save a replay", SDLK_RETURN);
    action("open it", [&] { player.drop(folder.path() / "game.rawvf"); });
    player.key(SDLK_ESCAPE);
    key("same board again", SDLK_r);
    key("settings", SDLK_F4);
    key("statistics", SDLK_F5);
    player.key(SDLK_ESCAPE);
    player.app.perform(app::ChooseMode{Mode::NoGuess});
    key("new game", SDLK_F2);
    key("first opening, no-guess", SDLK_e);
}

void time_sparse_board() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";  // Forgets the peak of earlier topics.
    const testing::ScratchFolder folder;
    WindowPlayer player(
        {.board = {.grid = Grid{max_side, max_side}, .mines = 400, .seed = 1}, .data_dir = folder.path()});
    player.resize({1920, 1080});
    time_action(player, "Open all of a sparse 2000x2000", [&] { tap(player, SDLK_e); }, "; 150 ms");
    std::ifstream status("/proc/self/status");
    long peak_kib = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") status >> peak_kib;
    }
    row("Peak memory meanwhile", fmt::format("{} MiB", peak_kib / 1024), "150 MiB");
}

void time_frames() {
    const testing::ScratchFolder folder;
    WindowPlayer player({.board = {.grid = Grid{max_side, max_side},
                                   .mines = 200'000,
                                   .first_click = FirstClick::Opening,
                                   .seed = 1},
                         .data_dir = folder.path()});
    player.change_settings(reduce_motion);
    player.resize({1920, 1080});
    player.key(SDLK_e);
    player.key(SDLK_0);
    const engine::Point middle = player.screen.board().view().viewport.centre();
    for (int level = 0; level < 13; ++level) {
        player.move(middle);
        int frames = 0;
        // Zooming in and out by a notch repaints everything, every frame.
        const Timing timing = time_of(
            [&] {
                player.scroll(frames++ % 2 == 0 ? 1 : -1);
                player.notify(SDL_WINDOWEVENT_EXPOSED);
                player.step();
            },
            0.2);
        player.scroll(2 - frames % 2);
        row(fmt::format("A 1920x1080 frame at {:.1f} pixels a cell", player.screen.board().view().tile),
            timing, "16 ms");
    }
}

void time_fingers() {
    const testing::ScratchFolder folder;
    WindowPlayer player(
        {.board = {.grid = levels[3].grid, .mines = levels[3].mines, .seed = 1}, .data_dir = folder.path()});
    player.screen.set_touch(true);
    player.change_settings([](app::Settings& settings) { settings.scale_percent = 200; });
    player.resize({720, 1280});
    const engine::Point middle = player.place_of(player.game().grid().centre());
    time_action(player, "Expert on a phone: a tap", [&] {
        player.land(middle);
        player.lift(middle);
    });
    int frames = 0;
    const auto time_slides = [&](const char* what, int finger, engine::Point from) {
        const Timing timing = time_of([&] {
            player.slide(from + engine::Point{0, 4.0 * (frames++ % 40)}, finger);
            player.notify(SDL_WINDOWEVENT_EXPOSED);
            player.step();
        });
        row(what, timing, "16 ms");
    };
    player.land(middle);
    player.land(middle + engine::Point{0, 100}, 1);
    time_slides("Expert on a phone: a frame of a pinch", 1, middle + engine::Point{0, 200});
    player.lift(middle, 1);
    time_slides("Expert on a phone: a frame of a pan", 0, middle);
}

void time_records() {
    const testing::ScratchFolder folder;
    testing::fill_with_games(folder.path());
    WindowPlayer player({.data_dir = folder.path()});
    row("Statistics panel, 100,000 games", duration_text(seconds_of([&] {
            tap(player, SDLK_F5);
            player.wait_until([&] { return player.find("Efficiency") != nullptr; });
        })),
        "100 ms");
    row("Their history, sorted, while they are being analysed", duration_text(seconds_of([&] {
            player.tap(player.area_of("History").centre());
            player.step();
        })));

    const std::filesystem::path replay = folder.path() / "expert.rawvf";
    const testing::SampleGame game = testing::played_game(testing::spec_of(levels[3]), true, 60);
    write_file(replay, to_rawvf({.recording = game.recording()}));
    player.drop(replay);
    player.wait();
    const Millis length = player.view().replay.value().score.time;
    row("Seek across a whole Expert replay", time_of([&] {
            player.app.perform(app::SeekTime{});
            player.app.perform(app::SeekTime{length});
        }),
        "2 ms");
}

const Topic window_topic{"window", [] {
                             time_sparse_board();
                             time_frames();
                             time_fingers();
                             time_records();
                             for (const auto& [grid, mines] : {std::pair{Grid{9, 9}, 10},
                                                               {{30, 16}, 99},
                                                               {{200, 200}, 7000},
                                                               {{max_side, max_side}, 700'000}}) {
                                 time_features(grid, mines);
                             }
                         }};

}  // namespace
}  // namespace mines::bench
