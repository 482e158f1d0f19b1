#include "kinds/tiles/staff/tile_measures.hpp"

#include <algorithm>
#include <bit>

namespace pg::inline kinds::tiles {
namespace {

constexpr unsigned symbol_index(char symbol) {
    return symbol >= 'a' ? 2U * static_cast<unsigned>(symbol - 'a')
                         : 2U * static_cast<unsigned>(symbol - 'A') + 1;
}

/// Visits the part-built boards that the plain search would, but looks up the tiles that fit a cell.
class TryCounter {
public:
    TryCounter(const Grid& grid, std::uint64_t limit)
        : cells_(grid.size()), width_(width_of(grid)), limit_(limit) {
        std::size_t pose = 0;
        for (Edges tile : grid) {
            for (int turn = 0; turn < 4; ++turn, ++pose, tile = turned(tile)) {
                poses_[pose] = tile;
                below_[symbol_index(partner(tile[north]))] |= std::uint64_t{1} << pose;
                right_of_[symbol_index(partner(tile[west]))] |= std::uint64_t{1} << pose;
            }
        }
        fill(0, (std::uint64_t{1} << pose) - 1);
    }

    std::uint64_t tries() const { return tries_; }

private:
    void fill(std::size_t cell, std::uint64_t unused) {
        tries_ += 4 * (cells_ - cell);
        if (cell + 1 == cells_) return;
        std::uint64_t fitting = unused;
        if (cell >= width_) fitting &= below_[symbol_index(board_[cell - width_][south])];
        if (cell % width_ != 0) fitting &= right_of_[symbol_index(board_[cell - 1][east])];
        for (; fitting != 0 && tries_ <= limit_; fitting &= fitting - 1) {
            const auto pose = static_cast<std::size_t>(std::countr_zero(fitting));
            board_[cell] = poses_[pose];
            fill(cell + 1, unused & ~(std::uint64_t{15} << (pose / 4 * 4)));
        }
    }

    std::size_t cells_;
    std::size_t width_;
    std::uint64_t limit_;
    std::array<Edges, 36> poses_{};
    /// By symbol: a bit for each pose that fits there.
    std::array<std::uint64_t, 8> below_{};
    std::array<std::uint64_t, 8> right_of_{};
    std::array<Edges, 9> board_{};
    std::uint64_t tries_ = 0;
};

/// A tile as one byte for each side, in the turn that gives the least number.
std::uint32_t least_code(const Edges& tile, const std::array<unsigned, 4>& letters, unsigned swapped_cases) {
    std::uint32_t code = 0;
    for (const char symbol : tile) {
        const unsigned index = symbol_index(symbol);
        code = code << 8U | (2 * letters[index / 2] + ((index ^ swapped_cases >> index / 2) & 1U));
    }
    return std::min({code, std::rotl(code, 8), std::rotl(code, 16), std::rotl(code, 24)});
}

}  // namespace

std::uint64_t plain_search_tries(const Grid& grid, std::uint64_t limit) {
    return TryCounter(grid, limit).tries();
}

std::string grid_identity(const Grid& grid) {
    std::vector<std::uint32_t> least;
    std::vector<std::uint32_t> codes(grid.size());
    std::array<unsigned, 4> letters{0, 1, 2, 3};
    do {
        for (unsigned swapped_cases = 0; swapped_cases < 16; ++swapped_cases) {
            for (std::size_t i = 0; i < grid.size(); ++i)
                codes[i] = least_code(grid[i], letters, swapped_cases);
            std::sort(codes.begin(), codes.end());
            if (least.empty() || codes < least) least = codes;
        }
    } while (std::next_permutation(letters.begin(), letters.end()));

    std::string identity;
    for (const std::uint32_t code : least) {
        for (const unsigned shift : {24U, 16U, 8U, 0U}) identity += all_symbols[code >> shift & 7U];
    }
    return identity;
}

bool counts_look_wrong(const Grid& grid) {
    std::array<std::size_t, 8> counts{};
    for (const Edges& tile : grid) {
        for (const char symbol : tile) ++counts[symbol_index(symbol)];
    }
    std::size_t pairs = 0;
    for (std::size_t small = 0; small < counts.size(); small += 2) {
        if ((counts[small] == 0) != (counts[small + 1] == 0)) return true;
        pairs += std::min(counts[small], counts[small + 1]);
    }
    return pairs < 2 * width_of(grid) * (width_of(grid) - 1);
}

}  // namespace pg::inline kinds::tiles
