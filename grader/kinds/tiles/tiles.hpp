#pragma once

#include "kinds/puzzle/puzzle.hpp"
#include "kinds/tiles/grid.hpp"

namespace pg::inline kinds::tiles {

class Tiles : public Puzzle {
public:
    explicit Tiles(Grid grid) : grid_(std::move(grid)) {}

    const Grid& grid() const { return grid_; }

    std::string text() const override { return format_grid(grid_); }
    int size() const override { return static_cast<int>(grid_.size()); }
    Invocation invocation(Delivery delivery) const override;
    Judgement judge(const Reply& reply, const Answer& expected, Delivery delivery) const override;
    Judgement check(std::string_view solution) const override;
    std::string show(std::string_view solution) const override;

private:
    Judgement judge_board(const Grid& board) const;
    std::optional<Grid> board_in(std::string_view output, std::size_t verdict_offset) const;

    Grid grid_;
};

PuzzleType& type();

inline const Grid& grid_of(const Puzzle& puzzle) { return dynamic_cast<const Tiles&>(puzzle).grid(); }

}  // namespace pg::inline kinds::tiles
