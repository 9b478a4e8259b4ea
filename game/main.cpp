#include "cli/command_line.hpp"
#include "ui/app.hpp"

namespace {

int open_window(const mines::cli::WindowRequest& request) {
    return mines::ui::run_window({.file = request.file,
                                  .grid = request.board.grid,
                                  .mines = request.board.mines,
                                  .mode = request.board.mode,
                                  .first_click = request.board.first_click,
                                  .seed = request.board.seed,
                                  .fullscreen = request.fullscreen,
                                  .debug = request.debug,
                                  .data_dir = request.data_dir});
}

}  // namespace

int main(int argc, char** argv) { return mines::cli::run_command_line({argv + 1, argv + argc}, open_window); }
