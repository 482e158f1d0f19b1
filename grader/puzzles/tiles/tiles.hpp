#pragma once

#include "puzzles/puzzle.hpp"
#include "puzzles/tiles/grid.hpp"

namespace pg::inline puzzles::tiles {

class Tiles : public Puzzle {
public:
    explicit Tiles(Grid grid) : grid_(std::move(grid)) {}

    const Grid& grid() const { return grid_; }

    std::string text() const override { return format_grid(grid_); }
    int size() const override { return static_cast<int>(grid_.size()); }
    Pose pose(Delivery delivery) const override;
    Judgement judge(const Reply& reply, const Answer& expected, Delivery delivery) const override;
    Judgement check(std::string_view solution) const override;
    std::string show(std::string_view solution) const override;

private:
    Judgement judge_board(const Grid& board) const;
    std::optional<Grid> board_in(std::string_view output, std::size_t verdict_offset) const;

    Grid grid_;
};

const PuzzleKind& kind();

}  // namespace pg::inline puzzles::tiles
