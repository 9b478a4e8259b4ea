// Hints and proofs in words. The window lights the cells that a sentence speaks of.
#pragma once

#include "solver/coach/hint.hpp"
#include "text/language.hpp"

namespace mines::text {

// "Single number", "1-2-1".
std::string title_of(Pattern pattern);
// "≥1", "≤1", "=2".
std::string label_of(const Group& group);

std::string sentence_of(const ProofStep& step);
// With any warning about flags.
std::string sentence_of(const Advice& advice);

// The whole proof with (x,y) coordinates, for reading without the lights.
std::string written_proof(const Proof& proof);
// The same for any advice: the "Hint:" line of the command line, and JSON's `text`.
std::string written_advice(const Advice& advice);

}  // namespace mines::text
