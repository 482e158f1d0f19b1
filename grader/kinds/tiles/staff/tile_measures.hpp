#pragma once

#include <cstdint>

#include "kinds/tiles/grid.hpp"

namespace pg::inline kinds::tiles {

/// The symbols, numbered so that `index ^ 1` is the partner.
constexpr std::string_view all_symbols = "aAbBcCdD";

constexpr char partner(char symbol) { return static_cast<char>(symbol ^ ('a' ^ 'A')); }

/// How many times plain row-by-row backtracking, run to exhaustion, tests an unused tile in one turn at a
/// cell. It stops counting soon after `limit`.
std::uint64_t plain_search_tries(const Grid& grid, std::uint64_t limit);

/// The same for all grids that differ only in the tiles' order and turns, and in the names of the symbols.
std::string grid_identity(const Grid& grid);

/// Whether counting symbols raises a doubt: a letter comes in one case only, or there are too few pairs for
/// the inner edges.
bool counts_look_wrong(const Grid& grid);

}  // namespace pg::inline kinds::tiles
