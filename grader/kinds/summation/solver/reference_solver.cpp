#include "kinds/summation/mapping.hpp"
#include "kinds/summation/summation.hpp"
#include "reference/puzzleSolver.hpp"

namespace pg::inline kinds::summation {
namespace {

class ReferenceSolver : public PuzzleSolver {
public:
    ReferenceSolver() { type().solver = this; }

    std::uint64_t count(const Puzzle& puzzle) const override {
        const auto& [first, second, total] = equation_of(puzzle).words;
        return count_solutions(first, second, total);
    }

private:
    Answer unchecked_answer(const Puzzle& puzzle) const override {
        const Equation& equation = equation_of(puzzle);
        std::unordered_map<char, unsigned> mapping;
        if (!puzzleSolver(equation.words[0], equation.words[1], equation.words[2], mapping)) return {};
        return {true, format_mapping(equation, {mapping.begin(), mapping.end()})};
    }
};

const ReferenceSolver reference_solver;

}  // namespace
}  // namespace pg::inline kinds::summation
