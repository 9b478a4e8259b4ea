#pragma once

#include "engine/system/platform.hpp"

namespace engine {

Platform browser_platform(std::function<void()> wake);

// They run one job at a time, on the data folder as other tabs left it, and store what the job changed.
std::unique_ptr<Workers> data_workers(std::function<void()> wake);

}  // namespace engine
