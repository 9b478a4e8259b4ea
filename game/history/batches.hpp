#pragma once

#include <functional>

#include "engine/system/workers.hpp"
#include "solver/effort.hpp"

namespace mines::history {

// Does the slow part of a batch, and returns what stores its result.
using PrepareBatch = std::function<std::function<void()>(std::size_t batch)>;

// Prepares batches on every core and stores them one at a time, in order, so that the outcome never depends
// on timing. Once cancelled it begins no more. Passes on what either step throws.
void run_batches(std::size_t count, const PrepareBatch& prepare, engine::Workers& workers,
                 const Effort& effort);

}  // namespace mines::history
