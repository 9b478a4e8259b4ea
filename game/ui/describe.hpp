#pragma once

#include "ui/program.hpp"

namespace mines::ui {

// What the window shows and where, in pixels, for tests that run outside the program: a line for each fact,
// whose fields are separated by tabs. It gives no mine away.
std::string describe(const Program& program);

}  // namespace mines::ui
