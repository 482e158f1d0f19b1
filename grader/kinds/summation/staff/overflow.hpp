#pragma once

#include "kinds/summation/mapping.hpp"

namespace pg::inline kinds::summation {

/// The longest word that `std::stoul` reads whatever its digits.
constexpr std::size_t longest_fair_word = 19;

/// A mapping that breaks the handout's promise of no overflow: 32-bit unsigned arithmetic accepts it, yet it
/// is wrong or gives a word a value above 4,294,967,295. No word may be longer than `longest_fair_word`.
std::optional<Mapping> overflowing_mapping(const Equation& equation);

}  // namespace pg::inline kinds::summation
