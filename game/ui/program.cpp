#include "ui/program.hpp"

#include "engine/system/files.hpp"
#include "engine/system/locale.hpp"
#include "ui/window.hpp"

namespace mines::ui {

Program::Program(const WindowRequest& request, engine::Platform platform)
    : app_({*workers_, clock_, request.data_dir ? std::nullopt : engine::data_folder("minesweeper"),
            engine::preferred_locales(), std::move(platform)},
           request) {}

int run_window(const WindowRequest& request, void (*complain)(const Message&)) {
    Program program(request);
    if (const Banner banner = program.app().view().banner; request.file && banner.tone == Banner::Tone::Bad)
        complain(Message("{0}: {1}", banner.headline, banner.text));
    engine::run(program.screen().loop(), program.screen());
    return 0;
}

}  // namespace mines::ui
