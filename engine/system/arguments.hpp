#pragma once

#include <span>
#include <string>
#include <vector>

namespace engine {

// The program's arguments, as a Unix shell would give them: `*.avf` has become the files that it matches.
std::vector<std::string> expanded_arguments(std::span<char* const> given);

}  // namespace engine
