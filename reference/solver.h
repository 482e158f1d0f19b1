#ifndef SOLVER_H
#define SOLVER_H

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "board.h"
#include "tile.h"

/// Arranges tiles in a square so that all the edges that touch match.
///
/// It backtracks, with three savings. It looks up the tiles that fit a cell and tries no others. It starts in
/// the centre and closes each corner as soon as it can, so that dead ends show early. And it skips any choice
/// that only repeats another: a second copy of a tile, a turn that looks the same, a turn of the whole board.
class Solver {
public:
    /// Throws std::invalid_argument unless there are 4 or 9 tiles.
    explicit Solver(const std::vector<Tile>& tiles);

    /// One solution, if there is any.
    std::optional<Board> solve();

    /// The number of solutions, where alike tiles, alike turns and turns of the board all count as different.
    std::uint64_t count();

private:
    static constexpr std::size_t max_tiles = 9;

    /// A pose is one tile in one turn, numbered 4 * tile + turn. A set of poses has one bit for each.
    using Poses = std::uint64_t;

    /// A cell to fill, and its neighbours that are filled before it.
    struct Step {
        std::size_t cell = 0;
        std::size_t neighbour_count = 0;
        std::size_t neighbour_cell[side_count] = {};
        Side neighbour_side[side_count] = {};
    };

    void index_poses();
    void group_alike_tiles();
    void plan_steps();

    /// Counts solutions. With `first_only` it stops at the first, which it leaves in `pose_at_`.
    std::uint64_t search(bool first_only);

    /// Fills the cells from `step` on out of `available`, and counts the ways.
    std::uint64_t fill(std::size_t step, Poses available);

    std::vector<Tile> tiles_;
    std::size_t width_;
    std::vector<Tile> poses_;
    Step steps_[max_tiles];

    Poses showing_[side_count][Tile::symbol_count] = {};  // the poses with that symbol on that side
    Poses first_copies_ = 0;                              // the poses that are available at the start
    Poses next_copy_[max_tiles] = {};                     // those that become so once that tile is used
    std::uint64_t repeats_ = 1;                           // how many solutions each one found stands for

    bool first_only_ = false;
    std::size_t pose_at_[max_tiles] = {};
};

#endif
