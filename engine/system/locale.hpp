#pragma once

#include <string>
#include <vector>

namespace engine {

// The languages that the player reads, best first, as the system names them: "zh_CN.UTF-8", "de". May be
// empty.
std::vector<std::string> preferred_locales();

}  // namespace engine
