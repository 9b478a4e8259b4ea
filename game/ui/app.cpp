#include "ui/app.hpp"

#include "records/formats/files.hpp"
#include "rules/error.hpp"
#include "ui/screen.hpp"

namespace mines::ui {
namespace {

std::optional<GameFile> read_given_file(const WindowOptions& options) {
    if (!options.file) return std::nullopt;
    try {
        return read_file(*options.file);
    } catch (const Error& error) {
        throw Error(options.file->string() + ": " + error.what());
    }
}

}  // namespace

int run_window(const WindowOptions& options) {
    // What can fail comes first, so that a failed launch leaves the player's database alone.
    std::optional<GameFile> file = read_given_file(options);
    const engine::Video video;
    Workspace work(options, std::move(file));
    engine::SdlHost host;
    Screen screen(work, host);
    while (!work.wants_to_quit) screen.loop().turn(screen);
    return 0;
}

}  // namespace mines::ui
