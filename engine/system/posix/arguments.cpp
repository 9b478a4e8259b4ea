#include "engine/system/arguments.hpp"

namespace engine {

std::vector<std::string> expanded_arguments(std::span<char* const> given) {
    return {given.begin(), given.end()};
}

}  // namespace engine
