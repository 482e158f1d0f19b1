#include "board.h"

#include <ostream>
#include <stdexcept>
#include <string>
#include <utility>

Board::Board(std::vector<Tile> tiles) : tiles_(std::move(tiles)), width_(width_for(tiles_.size())) {}

std::size_t Board::width_for(std::size_t tile_count) {
    if (tile_count == 4) return 2;
    if (tile_count == 9) return 3;
    throw std::invalid_argument("a puzzle has 9 tiles (or 4, for 2x2), not " + std::to_string(tile_count));
}

void Board::draw(std::ostream& out) const {
    constexpr std::size_t box_height = 5;
    constexpr std::size_t box_width = 11;
    // The assignment's drawing has a first column that is one wider than the others.
    const std::string border(width_ * (box_width + 1) + 2, '-');

    out << border << '\n';
    for (std::size_t row = 0; row < width_; ++row) {
        std::vector<std::string> lines(box_height, "|");
        for (std::size_t column = 0; column < width_; ++column) {
            const Tile& tile = at(row, column);
            const std::size_t inside = column == 0 ? box_width + 1 : box_width;
            std::vector<std::string> box(box_height, std::string(inside, ' '));
            box.front()[inside / 2] = tile.letter(north);
            box[box_height / 2].front() = tile.letter(west);
            box[box_height / 2].back() = tile.letter(east);
            box.back()[inside / 2] = tile.letter(south);
            for (std::size_t line = 0; line < box_height; ++line) lines[line] += box[line] + '|';
        }
        for (const std::string& line : lines) out << line << '\n';
        out << border << '\n';
    }
}
