#include "cli/program.hpp"

#include <fstream>
#include <sstream>
#include <utility>

#include "cli/launching.hpp"
#include "engine/system/files.hpp"
#include "support/scratch_folder.hpp"

namespace mines::testing {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

std::string contents_of(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(home() / engine::path_of(name), std::ios::binary).rdbuf();
    return bytes.str();
}

}  // namespace

const std::filesystem::path& home() {
    static const ScratchFolder folder;
    return folder.path();
}

std::vector<std::string> words_of(const std::string& arguments) { return split(arguments, ' '); }

std::vector<std::string> Outcome::lines() const { return split(out, '\n'); }

std::string Outcome::complaint() const { return err.find('\n') + 1 == err.size() ? err : ""; }

Outcome minesweeper(const std::string& arguments, const std::string& input) {
    given_file("in", input);
    const int status = run_program(arguments, {"in", "out", "err"});
    return {status, contents_of("out"), contents_of("err")};
}

Outcome minesweeper_on_full_disk(const std::string& arguments) {
    const int status = run_program(arguments, {"/dev/null", "/dev/full", "err"});
    return {status, "", contents_of("err")};
}

void given_file(const std::string& name, const std::string& bytes) {
    std::filesystem::create_directories((home() / engine::path_of(name)).parent_path());
    std::ofstream(home() / engine::path_of(name), std::ios::binary) << bytes;
}

std::string OnTerminal::await(const std::string& text) {
    while (!unread_.contains(text)) {
        const std::string more = read_screen();
        if (more.empty()) throw std::runtime_error("\"" + text + "\" never came after:\n" + unread_);
        unread_ += more;
    }
    const std::size_t end = unread_.find(text) + text.size();
    return std::exchange(unread_, unread_.substr(end)).substr(0, end);
}

}  // namespace mines::testing
