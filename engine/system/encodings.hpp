#pragma once

#include <string>
#include <string_view>

namespace engine {

// What is not valid becomes U+FFFD.
std::string utf8_from_gb18030(std::string_view bytes);

}  // namespace engine
