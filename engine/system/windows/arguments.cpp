#include "engine/system/arguments.hpp"

#include <algorithm>

#include "engine/system/files.hpp"
#include "engine/system/windows/win32.hpp"

namespace engine {
namespace {

// The C library can do this too, but not under Wine, where it could not be tested.
std::vector<std::string> files_matching(std::string_view word) {
    std::vector<std::string> matches;
    if (word.find_first_of("*?") == std::string_view::npos) return matches;
    const std::filesystem::path pattern = path_of(word);
    WIN32_FIND_DATAW found;
    const HANDLE search = FindFirstFileW(pattern.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return matches;
    do {
        if (found.cFileName[0] != L'.') matches.push_back(utf8_of(pattern.parent_path() / found.cFileName));
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
    std::ranges::sort(matches);
    return matches;
}

}  // namespace

std::vector<std::string> expanded_arguments(std::span<char* const> given) {
    std::vector<std::string> words;
    for (const char* const word : given) {
        const std::vector<std::string> matches = files_matching(word);
        if (matches.empty()) words.emplace_back(word);
        words.insert(words.end(), matches.begin(), matches.end());
    }
    return words;
}

}  // namespace engine
