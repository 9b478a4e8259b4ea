#include "cli/command_line.hpp"
#include "cli/output.hpp"
#include "engine/system/arguments.hpp"
#include "ui/window.hpp"

int main(int argc, char** argv) {
    using namespace mines;
    return cli::run_command_line(
        engine::expanded_arguments({argv + 1, argv + argc}),
        [](const WindowRequest& request) { return ui::run_window(request, cli::complain); });
}
