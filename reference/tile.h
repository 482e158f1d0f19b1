#ifndef TILE_H
#define TILE_H

#include <string>

/// The sides of a tile, clockwise, in the order that the input file gives them.
enum Side : unsigned { north, east, south, west };
constexpr unsigned side_count = 4;

constexpr Side opposite(Side side) { return static_cast<Side>((side + 2) % side_count); }

/// A square with one symbol on each side, lying one way up.
class Tile {
public:
    /// Symbols are numbered 0-7, in the order aAbBcCdD.
    static constexpr unsigned symbol_count = 8;

    /// Throws std::invalid_argument unless `nesw` is four letters out of a-d and A-D.
    explicit Tile(const std::string& nesw);

    /// The symbol that matches `symbol`: the same letter in the other case.
    static unsigned partner(unsigned symbol) { return symbol ^ 1U; }

    unsigned symbol(Side side) const { return symbols_[side]; }
    char letter(Side side) const;

    /// North, east, south and west, as in the input file.
    std::string letters() const;

    /// This tile after some quarter turns clockwise.
    Tile turned(unsigned quarters) const;

    /// How many of its four turns look different: 1 for aaaa, 2 for abab, and otherwise 4.
    unsigned distinct_turns() const;

    /// Whether some turn of this tile looks the same as `other`.
    bool is_like(const Tile& other) const;

    bool operator==(const Tile& other) const;

private:
    unsigned char symbols_[side_count] = {};
};

#endif
