#pragma once

#include <map>
#include <optional>

#include "kinds/summation/equation.hpp"

namespace pg::inline kinds::summation {

/// As a student's function leaves it: the keys need not be letters, nor the values digits.
using Mapping = std::map<char, unsigned>;

/// Reads `P=2,O=3`; also with colons, spaces, braces or small letters. Throws InputError.
Mapping parse_mapping(std::string_view text);

/// `P=2,O=3`, for the equation's letters in their order.
std::string format_mapping(const Equation& equation, const Mapping& mapping);

/// "010 + 22 = 32". Every letter must have a digit.
std::string substitute(const Equation& equation, const Mapping& mapping);

/// What is wrong with the mapping, as words that follow "the mapping", or nothing if it solves the
/// equation. The arithmetic is exact at any length.
std::optional<std::string> fault_in(const Equation& equation, const Mapping& mapping);

}  // namespace pg::inline kinds::summation
