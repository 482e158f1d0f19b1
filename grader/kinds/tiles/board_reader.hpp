#pragma once

#include <functional>

#include "kinds/tiles/grid.hpp"

namespace pg::inline kinds::tiles {

/// Calls `visit` with each board of the input's size in a program's output, until it returns false.
///
/// A board is drawn, as boxes or rows of tiles with any borders and spacing. Only if nothing but the input is
/// drawn, boxes with labels count too, and then tiles named among other words: "Row 1: aDBc bCad daDc", or
/// "N=a E=D S=B W=c". An echo of the input may be visited more than once.
void for_each_board(std::string_view output, const Grid& input,
                    const std::function<bool(const Grid&)>& visit);

}  // namespace pg::inline kinds::tiles
