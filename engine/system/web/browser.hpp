#pragma once

#include "engine/system/platform.hpp"

namespace engine {

Platform browser_platform(std::function<void()> wake);

// They run one job at a time, on the data folder as other tabs left it, and store what the job changed.
// At their pause point others may change the folder, so it must not be called within a transaction.
std::unique_ptr<Workers> data_workers(std::function<void()> wake);
// For use within one: it lets only the window run.
Workers::PausePoint pause_point_keeping_data();

}  // namespace engine
