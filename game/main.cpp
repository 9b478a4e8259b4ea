#include "cli/command_line.hpp"
#include "ui/window.hpp"

int main(int argc, char** argv) {
    return mines::cli::run_command_line({argv + 1, argv + argc}, mines::ui::run_window);
}
