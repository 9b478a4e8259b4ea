#include "cli/output.hpp"

#include <fmt/core.h>

#include "engine/system/streams.hpp"
#include "records/formats/disk.hpp"
#include "records/formats/text.hpp"
#include "text/language.hpp"

namespace mines::cli {

void print(std::string_view text) {
    if (const std::error_code failure = engine::write_to(engine::Stream::Output, text))
        throw OutputError(Message("cannot write the output: {0}", cause_of(failure)));
}

void print_aside(std::string_view text) { std::ignore = engine::write_to(engine::Stream::Error, text); }

void complain(const Message& cause) { print_aside(fmt::format("minesweeper: {}\n", shown(text::tr(cause)))); }

Message about_file(std::string_view file, const Message& cause) {
    // TRANSLATORS: A file's name, and what is wrong with it.
    return Message("{0}: {1}", file, cause);
}

void FileRun::attempt(std::string_view file, const std::function<void()>& work) {
    try {
        work();
    } catch (const OutputError&) {
        throw;
    } catch (const Error& error) {
        refuse(file, error.message());
    }
}

void FileRun::refuse(std::string_view file, const Message& cause) {
    complain(about_file(file, cause));
    status_ = exit_failure;
}

std::string shown(std::string_view text) {
    constexpr std::size_t longest_path = 4096;
    return formats::printable(text, longest_path);
}

std::string place_text(Grid grid, Pointer cell) {
    return fmt::format("{},{}", grid.x_of(cell), grid.y_of(cell));
}

std::string board_text(Grid grid, int mines) {
    return fmt::format("{}x{}/{}", grid.width, grid.height, mines);
}

}  // namespace mines::cli
