// The one place where the grader meets `reference/`.

#include "cli/command.hpp"
#include "puzzles/summation/mapping.hpp"
#include "puzzles/summation/summation.hpp"
#include "puzzles/tiles/tiles.hpp"
#include "reference/puzzleSolver.hpp"
#include "reference/solver.h"

namespace pg::inline cli {
namespace {

const summation::Equation* equation_of(const Puzzle& puzzle) {
    const auto* sum = dynamic_cast<const summation::Summation*>(&puzzle);
    return sum != nullptr ? &sum->equation() : nullptr;
}

Solver tile_solver(const Puzzle& puzzle) {
    std::vector<Tile> input;
    for (const auto& tile : dynamic_cast<const tiles::Tiles&>(puzzle).grid())
        input.emplace_back(tiles::spell(tile));
    return Solver(input);
}

class ReferenceOracle : public Oracle {
public:
    ReferenceOracle() { extensions().oracle = this; }

    /// A solution is passed on only once the validator, which shares no logic with the solver, agrees.
    Answer solve(const Puzzle& puzzle) const override {
        Answer answer = unchecked_answer(puzzle);
        if (answer.solvable && puzzle.check(answer.solution).verdict != Verdict::right) {
            throw GraderError("the reference gives a wrong solution for " + one_line(puzzle.text()));
        }
        return answer;
    }

    std::uint64_t count(const Puzzle& puzzle) const override {
        const auto* equation = equation_of(puzzle);
        if (equation == nullptr) return tile_solver(puzzle).count();
        return count_solutions(equation->words[0], equation->words[1], equation->words[2]);
    }

private:
    static Answer unchecked_answer(const Puzzle& puzzle) {
        if (const auto* equation = equation_of(puzzle)) {
            std::unordered_map<char, unsigned> mapping;
            if (!puzzleSolver(equation->words[0], equation->words[1], equation->words[2], mapping)) return {};
            return {true, summation::format_mapping(*equation, {mapping.begin(), mapping.end()})};
        }
        const std::optional<Board> board = tile_solver(puzzle).solve();
        if (!board) return {};
        std::string placed;
        for (std::size_t row = 0; row < board->width(); ++row) {
            for (std::size_t column = 0; column < board->width(); ++column)
                placed += board->at(row, column).letters() + " ";
        }
        return {true, tiles::format_grid(tiles::parse_grid(placed))};
    }
};

const ReferenceOracle reference_oracle;

}  // namespace
}  // namespace pg::inline cli
