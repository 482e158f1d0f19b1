#pragma once

#include <string_view>

namespace pg::tiles {

enum class Claim {
    nothing,
    solvable,
    unsolvable,
    both,
    mixed,  ///< Only hints, of both kinds, as in "Solution:" and then "none". A board after them means yes.
};

struct Statement {
    Claim claim = Claim::nothing;
    std::size_t offset = 0;  ///< Of the line that first makes the claim.
};

/// What a program's output says about the puzzle. A plain statement ("No solution found") outranks a hint
/// (a "Solution:" heading), and talk of the search ("Looking for a solution") is neither.
Statement read_verdict(std::string_view output);

}  // namespace pg::tiles
