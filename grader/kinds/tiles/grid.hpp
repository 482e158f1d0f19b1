#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pg::inline kinds::tiles {

/// A tile's symbols, clockwise from the top.
using Edges = std::array<char, 4>;
enum Direction : std::size_t { north, east, south, west };

/// Tiles row by row: a puzzle's input, or a board.
using Grid = std::vector<Edges>;

constexpr bool is_symbol(char c) { return (c >= 'a' && c <= 'd') || (c >= 'A' && c <= 'D'); }
inline std::size_t width_of(const Grid& grid) { return grid.size() == 4 ? 2 : 3; }

/// A quarter turn clockwise.
constexpr Edges turned(const Edges& tile) { return {tile[west], tile[north], tile[east], tile[south]}; }
/// The same for all four turns of a tile.
Edges least_turn(Edges tile);
std::string spell(const Edges& tile);

/// Reads 4 or 9 tiles, however they are spaced. Throws InputError.
Grid parse_grid(std::string_view text);

/// As in the handout's input file, without the last newline.
std::string format_grid(const Grid& grid);

/// The edge between a cell and its neighbour to the east or south.
struct Seam {
    std::size_t cell;
    Direction toward;
};

/// Compact boxes, with crosses on the seam if one is given.
std::string draw_grid(const Grid& grid, std::optional<Seam> marked = {});

}  // namespace pg::inline kinds::tiles
