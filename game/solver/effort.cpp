#include "solver/effort.hpp"

namespace mines {

void Effort::report(double fraction) const {
    if (progress) progress->store(static_cast<float>(fraction), std::memory_order_relaxed);
    if (pause) pause();
}

}  // namespace mines
