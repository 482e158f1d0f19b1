#pragma once

#include <string_view>

namespace pg::inline kinds::tiles {

enum class Claim {
    nothing,
    solvable,
    unsolvable,
    both,
    hinted,  ///< Only a hint of yes, as in "Solution:". It takes a board to confirm it.
    mixed,   ///< Only hints, of both kinds, as in "Solution:" and then "none". A board after them means yes.
};

struct Statement {
    Claim claim = Claim::nothing;
    std::size_t offset = 0;  ///< Of the line that first makes the claim.
    bool contested = false;  ///< A no that outranked a yes.
};

/// What a program's output says about the puzzle. A sentence that is only a verdict ("No solution found")
/// outranks one among other words ("The first row is not solved"), and that outranks a hint (a "Solution:"
/// heading). Talk of the search ("Looking for a solution") is none of these.
Statement read_verdict(std::string_view output);

}  // namespace pg::inline kinds::tiles
