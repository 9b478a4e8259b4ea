// Runs the built `minesweeper` as a user would, in a folder of its own and with no display.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace mines::testing {

struct Outcome {
    int status = 0;  // As a shell gives it: 128 plus the signal, if one ended the program.
    std::string out;
    std::string err;

    std::vector<std::string> lines() const;
    // The one line on standard error; empty if there is none, or more than one.
    std::string complaint() const;
};

// The arguments are split at spaces.
Outcome minesweeper(const std::string& arguments, const std::string& input = "");
Outcome minesweeper_on_full_disk(const std::string& arguments);

// Puts a file where the program runs.
void given_file(const std::string& name, const std::string& bytes);
void given_link(const std::string& name, const std::filesystem::path& target);

// The program on a pseudo-terminal.
class OnTerminal {
public:
    explicit OnTerminal(const std::string& arguments, int columns = 80, int rows = 24);
    ~OnTerminal();
    OnTerminal(const OnTerminal&) = delete;
    OnTerminal& operator=(const OnTerminal&) = delete;

    void type(const std::string& keys) const;
    // What has been printed since the last call, up to the text. Throws if the text does not come.
    std::string await(const std::string& text);
    int await_exit();
    bool echoes_and_waits_for_enter() const;  // POSIX only.

private:
    // Empty if nothing comes in half a minute.
    std::string read_screen() const;

    struct Ends;
    std::unique_ptr<Ends> ends_;
    std::string unread_;
};

}  // namespace mines::testing
