// The program in a browser, which has no command line.
#include <sqlite3.h>

#include "engine/system/web/browser.hpp"
#include "engine/system/web/page.hpp"
#include "engine/web/host.hpp"
#include "ui/describe.hpp"

namespace {

mines::ui::Program* program = nullptr;  // It lasts as long as the page.

// A long history takes a while to read or merge, so SQLite's work lets the window run too.
void let_sqlite_pause() {
    static const engine::Workers::PausePoint pause = engine::pause_point_keeping_data();
    if (!pause) return;
    int (*const on_opening)(sqlite3*, char**, const void*) = [](sqlite3* connection, char**, const void*) {
        constexpr int steps_between_pauses = 500;
        sqlite3_progress_handler(
            connection, steps_between_pauses,
            [](void*) {
                pause();
                return 0;
            },
            nullptr);
        return SQLITE_OK;
    };
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(on_opening));
}

}  // namespace

PAGE_CALLS void game_start() {
    let_sqlite_pause();
    program = new mines::ui::Program({}, engine::browser_platform(engine::wake_loop));
    program->screen().set_touch(page_is_touched());
    engine::run_in_page(program->screen().loop(), program->screen());
}

// For tests/web.
PAGE_CALLS const char* game_describe() {
    static std::string facts;
    return (facts = mines::ui::describe(*program)).c_str();
}
