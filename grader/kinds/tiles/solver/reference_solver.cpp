#include "kinds/tiles/tiles.hpp"
#include "reference/solver.h"

namespace pg::inline kinds::tiles {
namespace {

Solver solver_for(const Puzzle& puzzle) {
    std::vector<Tile> input;
    for (const auto& tile : grid_of(puzzle)) input.emplace_back(spell(tile));
    return Solver(input);
}

class ReferenceSolver : public PuzzleSolver {
public:
    ReferenceSolver() { type().solver = this; }

    std::uint64_t count(const Puzzle& puzzle) const override { return solver_for(puzzle).count(); }

private:
    Answer unchecked_answer(const Puzzle& puzzle) const override {
        const std::optional<Board> board = solver_for(puzzle).solve();
        if (!board) return {};
        std::string placed;
        for (std::size_t row = 0; row < board->width(); ++row) {
            for (std::size_t column = 0; column < board->width(); ++column)
                placed += board->at(row, column).letters() + " ";
        }
        return {true, format_grid(parse_grid(placed))};
    }
};

const ReferenceSolver reference_solver;

}  // namespace
}  // namespace pg::inline kinds::tiles
