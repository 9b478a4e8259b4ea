#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/system/clock.hpp"
#include "engine/system/platform.hpp"

namespace mines::app {

using engine::Stamp;

// What the app needs of the world, which tests replace. The workers and the clock must outlive it.
struct Services {
    engine::Workers& workers;
    const engine::Clock& clock;
    std::optional<std::filesystem::path> data_folder;  // Unless the launch names one.
    std::vector<std::string> locales;                  // The player's, best first.
    engine::Platform platform;

    engine::Workers& data_workers() const { return platform.data_workers ? *platform.data_workers : workers; }
};

}  // namespace mines::app
