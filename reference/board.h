#ifndef BOARD_H
#define BOARD_H

#include <cstddef>
#include <iosfwd>
#include <vector>

#include "tile.h"

/// Tiles laid out in a square.
class Board {
public:
    /// Takes the tiles row by row. Throws std::invalid_argument unless there are 4 or 9.
    explicit Board(std::vector<Tile> tiles);

    /// The width of a square of `tile_count` tiles. Throws std::invalid_argument unless that is 4 or 9.
    static std::size_t width_for(std::size_t tile_count);

    std::size_t width() const { return width_; }
    const Tile& at(std::size_t row, std::size_t column) const { return tiles_[row * width_ + column]; }

    /// Draws each tile as a box with a letter on each side.
    void draw(std::ostream& out) const;

private:
    std::vector<Tile> tiles_;
    std::size_t width_;
};

#endif
