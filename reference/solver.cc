#include "solver.h"

#include <utility>

namespace {

/// The order in which to fill the cells, which are numbered row by row.
constexpr std::size_t order_2x2[] = {0, 1, 3, 2};
constexpr std::size_t order_3x3[] = {4, 1, 5, 2, 7, 8, 3, 6, 0};

/// The set of a tile's first `turns` poses.
std::uint64_t poses_of(std::size_t tile, unsigned turns) {
    return ((std::uint64_t{1} << turns) - 1) << (tile * side_count);
}

}  // namespace

Solver::Solver(const std::vector<Tile>& tiles) : tiles_(tiles), width_(Board::width_for(tiles.size())) {
    index_poses();
    group_alike_tiles();
    plan_steps();
}

std::optional<Board> Solver::solve() {
    if (search(true) == 0) return std::nullopt;
    std::vector<Tile> placed;
    for (std::size_t cell = 0; cell < tiles_.size(); ++cell) placed.push_back(poses_[pose_at_[cell]]);
    return Board(std::move(placed));
}

std::uint64_t Solver::count() { return search(false) * repeats_; }

void Solver::index_poses() {
    poses_.reserve(tiles_.size() * side_count);
    for (const Tile& tile : tiles_) {
        for (unsigned turn = 0; turn < side_count; ++turn) {
            const Tile pose = tile.turned(turn);
            for (const Side side : {north, east, south, west}) {
                showing_[side][pose.symbol(side)] |= Poses{1} << poses_.size();
            }
            poses_.push_back(pose);
        }
    }
}

// Copies of a tile queue up, and only the one at the front is available. So the search finds one of the n!
// orders of n copies, in one of the turns that look the same.
void Solver::group_alike_tiles() {
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        Poses* place_in_queue = &first_copies_;
        unsigned copies = 1;
        for (std::size_t earlier = 0; earlier < tile; ++earlier) {
            if (!tiles_[earlier].is_like(tiles_[tile])) continue;
            place_in_queue = &next_copy_[earlier];
            ++copies;
        }
        const unsigned turns = tiles_[tile].distinct_turns();
        *place_in_queue |= poses_of(tile, turns);
        repeats_ *= copies * (side_count / turns);
    }
}

void Solver::plan_steps() {
    const std::size_t* order = width_ == 2 ? order_2x2 : order_3x3;
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        Step& step = steps_[index];
        step.cell = order[index];
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            const std::size_t other = order[earlier];
            const bool same_row = other / width_ == step.cell / width_;
            const bool touches[side_count] = {other + width_ == step.cell, same_row && other == step.cell + 1,
                                              other == step.cell + width_,
                                              same_row && other + 1 == step.cell};
            for (const Side side : {north, east, south, west}) {
                if (!touches[side]) continue;
                step.neighbour_cell[step.neighbour_count] = other;
                step.neighbour_side[step.neighbour_count] = side;
                ++step.neighbour_count;
            }
        }
    }
}

std::uint64_t Solver::search(bool first_only) {
    first_only_ = first_only;
    if (width_ == 2) return fill(0, first_copies_);

    // Turning a whole 3x3 board turns its centre tile in place, so the centre needs trying just one way up.
    std::uint64_t found = 0;
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        const Poses own = poses_of(tile, side_count);
        if ((first_copies_ & own) == 0) continue;
        pose_at_[steps_[0].cell] = tile * side_count;
        found += tiles_[tile].distinct_turns() * fill(1, (first_copies_ & ~own) | next_copy_[tile]);
        if (first_only_ && found > 0) break;
    }
    return found;
}

std::uint64_t Solver::fill(std::size_t step, Poses available) {
    if (step == tiles_.size()) return 1;

    const Step& here = steps_[step];
    Poses fitting = available;
    for (std::size_t index = 0; index < here.neighbour_count; ++index) {
        const Side side = here.neighbour_side[index];
        const Tile& neighbour = poses_[pose_at_[here.neighbour_cell[index]]];
        fitting &= showing_[side][Tile::partner(neighbour.symbol(opposite(side)))];
    }

    std::uint64_t found = 0;
    for (; fitting != 0; fitting &= fitting - 1) {
        const auto pose = static_cast<std::size_t>(__builtin_ctzll(fitting));  // the lowest one left
        const std::size_t tile = pose / side_count;
        pose_at_[here.cell] = pose;
        found += fill(step + 1, (available & ~poses_of(tile, side_count)) | next_copy_[tile]);
        if (first_only_ && found > 0) break;
    }
    return found;
}
