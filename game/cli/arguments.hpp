#pragma once

#include "cli/requests.hpp"

namespace mines::cli {

// The arguments after the program's name. Throws UsageError.
Request parse_arguments(const std::vector<std::string>& arguments);

}  // namespace mines::cli
