#pragma once

#include <functional>
#include <optional>

#include "kinds/summation/equation.hpp"
#include "util/random.hpp"

namespace pg::inline kinds::summation {

// The equations on which a wrong solver is likeliest to show.

/// Every choice of word lengths and of which letters repeat, by total length, until `visit` returns false.
void for_each_shape(const std::function<bool(const Equation&)>& visit);

/// A small equation, with words lengthened in front to between 10 and 18 letters.
Equation draft_long_words(Random& random);
/// A true sum of ten letters with more added, which a solver that miscounts them may still solve.
std::optional<Equation> draft_too_many_letters(Random& random);

/// With a letter or a column taken out, or two letters made one.
std::vector<Equation> simpler_equations(const Equation& equation);

}  // namespace pg::inline kinds::summation
