#pragma once

#include "puzzles/puzzle.hpp"
#include "puzzles/summation/equation.hpp"

namespace pg::inline puzzles::summation {

class Summation : public Puzzle {
public:
    explicit Summation(Equation equation) : equation_(std::move(equation)) {}

    const Equation& equation() const { return equation_; }

    std::string text() const override { return equation_.text(); }
    int size() const override { return static_cast<int>(equation_.letters().size()); }
    Pose pose(Delivery delivery) const override;
    Judgement judge(const Reply& reply, const Answer& expected, Delivery delivery) const override;
    Judgement check(std::string_view solution) const override;
    std::string show(std::string_view solution) const override;

private:
    Equation equation_;
};

const PuzzleKind& kind();

}  // namespace pg::inline puzzles::summation
