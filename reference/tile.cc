#include "tile.h"

#include <stdexcept>
#include <string_view>

namespace {

constexpr std::string_view alphabet = "aAbBcCdD";

}  // namespace

Tile::Tile(const std::string& nesw) {
    if (nesw.size() != side_count || nesw.find_first_not_of(alphabet) != std::string::npos) {
        throw std::invalid_argument("'" + nesw +
                                    "' is not a tile: a tile is four letters out of a-d and A-D");
    }
    for (unsigned side = 0; side < side_count; ++side) {
        symbols_[side] = static_cast<unsigned char>(alphabet.find(nesw[side]));
    }
}

char Tile::letter(Side side) const { return alphabet[symbols_[side]]; }

std::string Tile::letters() const { return {letter(north), letter(east), letter(south), letter(west)}; }

Tile Tile::turned(unsigned quarters) const {
    Tile result = *this;
    for (unsigned side = 0; side < side_count; ++side) {
        result.symbols_[(side + quarters) % side_count] = symbols_[side];
    }
    return result;
}

unsigned Tile::distinct_turns() const {
    if (symbol(north) != symbol(south) || symbol(east) != symbol(west)) return 4;
    return symbol(north) == symbol(east) ? 1 : 2;
}

bool Tile::is_like(const Tile& other) const {
    for (unsigned quarters = 0; quarters < side_count; ++quarters) {
        if (turned(quarters) == other) return true;
    }
    return false;
}

bool Tile::operator==(const Tile& other) const {
    return symbol(north) == other.symbol(north) && symbol(east) == other.symbol(east) &&
           symbol(south) == other.symbol(south) && symbol(west) == other.symbol(west);
}
