#pragma once

#include "solver/coach/deducer.hpp"
#include "solver/coach/proof.hpp"

namespace mines::coach {

// A pair as players would know it, if they have a name for it. A 1-2 can be part of a longer pattern.
// `shown` is the position before any flags were subtracted.
std::optional<NamedPattern> named_pattern(const Deducer& known, const Deduction& pair, const Position& shown);

// The idea behind some deductions, and the numbers that show it.
struct ChainPattern {
    Pattern pattern = Pattern::Single;
    std::optional<NamedPattern> named;
    std::vector<Pointer> numbers;  // Ascending.
};

// For a trace. Two pairs make a chain, unless they are the ends of one named pattern.
ChainPattern pattern_of(const Deducer& known, std::span<const int> chain, const Position& shown);

// Whether each of the two numbers, less its plain mines, is still undecided on its own.
bool takes_both_numbers(const Deducer& known, const Deduction& pair);

// Whether some number beside this hidden cell has no room to spare.
bool is_plain_mine(const Position& position, Pointer cell);

}  // namespace mines::coach
