// The coach judges the cell that a click hit. These add what the pointer shows: that it was aimed elsewhere.
#pragma once

#include "solver/coach/review.hpp"

namespace mines {

// Marks the mistakes that were misclicks, so that they give no drills.
Review with_slips(Review review, const Recording& recording, const Effort& effort = {});

// Puts a loss by a misclick down to that.
std::optional<Loss> with_slip(std::optional<Loss> loss, const Recording& recording,
                              const Effort& effort = {});

}  // namespace mines
