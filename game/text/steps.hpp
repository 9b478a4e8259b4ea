// A proof's steps in words, in either voice.
#pragma once

#include "solver/coach/proof.hpp"
#include "text/voice.hpp"

namespace mines::text {

std::string sentence_of(const ProofStep& step, const Voice& voice);

// How known mines bring the numbers down to the pattern. Empty if they show it as they stand.
std::string subtraction_sentence_of(const NamedPattern& named);

}  // namespace mines::text
