// What the coach says of a game that is over.
#pragma once

#include "solver/coach/review.hpp"
#include "text/language.hpp"

namespace mines::text {

// "Forced guess".
std::string title_of(Verdict verdict);

std::string sentence_of(const GradedMove& move);
std::string sentence_of(const Loss& loss);

std::string luck_sentence_of(const Review& review);
// These two are empty if the review has no such thing.
std::string accuracy_sentence_of(const Review& review);
std::string best_deduction_sentence_of(const Review& review);

}  // namespace mines::text
