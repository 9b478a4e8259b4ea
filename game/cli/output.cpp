#include "cli/output.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>

#include "records/formats/text.hpp"
#include "rules/error.hpp"

namespace mines::cli {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw Error(fmt::format("cannot write the output: {}", std::strerror(errno)));
    }
}

void complain(std::string_view cause) { std::fprintf(stderr, "minesweeper: %s\n", shown(cause).c_str()); }

int report_on_each(std::span<const std::string> files,
                   const std::function<std::string(const std::string& file)>& report) {
    int status = exit_success;
    for (const std::string& file : files) {
        std::string text;
        try {
            text = report(file);
        } catch (const Error& error) {
            complain(fmt::format("{}: {}", file, error.what()));
            status = exit_failure;
        }
        print(text);
    }
    return status;
}

std::string shown(std::string_view text) { return formats::printable(text, PATH_MAX); }

std::string place_text(Grid grid, Pointer cell) {
    return fmt::format("{},{}", grid.x_of(cell), grid.y_of(cell));
}

std::string board_text(Grid grid, int mines) {
    return fmt::format("{}x{}/{}", grid.width, grid.height, mines);
}

std::string count_text(std::int64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace mines::cli
