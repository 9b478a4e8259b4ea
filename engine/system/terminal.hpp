// A terminal's size and keys. One that has a size also obeys ANSI escape sequences.
#pragma once

#include <optional>
#include <string>

#include "engine/system/streams.hpp"

namespace engine {

struct TerminalSize {
    int columns = 0;
    int rows = 0;
};

// Empty unless the stream is a terminal.
std::optional<TerminalSize> terminal_size(Stream stream);

// Standard output is a terminal, and NO_COLOR does not object.
bool output_takes_colour();

// Makes the program's terminal its standard input, if it has one: for when a pipe has been read to its end.
void take_input_from_terminal();

// While one exists, keys arrive without Enter or echo and output goes to a screen of its own. The terminal
// is put back even if a signal ends or suspends the program.
class FullScreen {
public:
    FullScreen();
    ~FullScreen();
    FullScreen(const FullScreen&) = delete;
    FullScreen& operator=(const FullScreen&) = delete;

    // Waits for keys. Returns none if the screen only needs drawing again, and nothing when input ends.
    std::optional<std::string> read_keys();

private:
    bool ended_ = false;
};

}  // namespace engine
