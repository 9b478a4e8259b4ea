#pragma once

#include "engine/loop.hpp"

namespace engine {

// Returns at once. From then on the page steps the loop, so both must last as long as it does.
void run_in_page(Loop& loop, Scene& scene);

}  // namespace engine
