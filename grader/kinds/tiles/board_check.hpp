#pragma once

#include "kinds/tiles/grid.hpp"

namespace pg::inline kinds::tiles {

struct BoardFault {
    std::string message;
    std::optional<Seam> seam{};
};

/// What is wrong with the board, or nothing if it holds exactly the input's tiles, each turned but not
/// mirrored, and every inner edge pairs a letter with its other case.
std::optional<BoardFault> fault_in(const Grid& input, const Grid& board);

}  // namespace pg::inline kinds::tiles
