#pragma once

#include <cmath>

#include "engine/geometry.hpp"

namespace engine {

inline double length(Point step) { return std::hypot(step.x, step.y); }

}  // namespace engine
