// Between program.cpp and its half for each platform.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace mines::testing {

// Where the program runs.
const std::filesystem::path& home();
std::vector<std::string> words_of(const std::string& arguments);

// Returns its status. `streams` are the paths of standard input, output and error.
int run_program(const std::string& arguments, const std::array<std::string, 3>& streams);

}  // namespace mines::testing
