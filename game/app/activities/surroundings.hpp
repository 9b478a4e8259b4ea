#pragma once

#include "app/effect.hpp"
#include "app/services.hpp"
#include "app/settings.hpp"
#include "records/database/database.hpp"

namespace mines::app {

// What every activity may use. All of it outlasts them.
struct Surroundings {
    const Services& services;
    Database& database;
    Settings& settings;
    std::vector<Effect>& effects;
};

}  // namespace mines::app
