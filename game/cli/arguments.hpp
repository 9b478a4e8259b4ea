#pragma once

#include "cli/requests.hpp"

namespace mines::cli {

// What --lang asks for, found ahead of the rest so that help and errors can speak it. Empty if it is not
// there, or is wrong.
std::optional<text::Language> language_among(const std::vector<std::string>& arguments);

// The arguments after the program's name. Throws UsageError.
Request parse_arguments(const std::vector<std::string>& arguments);

}  // namespace mines::cli
