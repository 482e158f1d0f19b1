#pragma once

#include <functional>

#include "puzzles/tiles/grid.hpp"

namespace pg::tiles {

/// Calls `visit` with each board of `count` tiles in a program's output, until it returns false.
///
/// A board is drawn, as boxes or rows of tiles with any borders and spacing. Only if nothing is drawn, tiles
/// named among other words count too: "Row 1: aDBc bCad daDc", or "N=a E=D S=B W=c".
void for_each_board(std::string_view output, std::size_t count,
                    const std::function<bool(const Grid&)>& visit);

}  // namespace pg::tiles
