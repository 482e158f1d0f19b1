#pragma once

// Random equations of exactly `letters` different letters. An attempt that misses returns nothing.

#include <optional>

#include "kinds/summation/equation.hpp"
#include "util/random.hpp"

namespace pg::inline kinds::summation {

/// Spelled from a true sum, in words of up to nine letters.
std::optional<Equation> draft_true_sum(Random& random, std::size_t letters);

/// A true sum with one letter changed, which `shortcut_refutes` cannot tell from a solvable one.
std::optional<Equation> draft_near_miss(Random& random, std::size_t letters);

/// Any of: zeros in front, a word worth 0, a repeated word, large values, a near miss, plain noise.
std::optional<Equation> draft_oddity(Random& random, std::size_t letters);

/// Whether one can see that there is no solution without a search: from the number of letters, or from two
/// neighbouring columns alone. That covers the last digits, the first digits and the words' lengths.
bool shortcut_refutes(const Equation& equation);

}  // namespace pg::inline kinds::summation
