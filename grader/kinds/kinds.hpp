#pragma once

#include "course/kind.hpp"
#include "kinds/puzzle/puzzle.hpp"

namespace pg::inline kinds {

/// Every kind of assignment. Without `solvers`, the puzzles do as in a students' package, which has none.
KindTypes all_kinds(bool solvers = true);

/// Null if there is none of that name.
const PuzzleType* find_puzzle_type(std::string_view name);
Strings puzzle_type_names();

}  // namespace pg::inline kinds
