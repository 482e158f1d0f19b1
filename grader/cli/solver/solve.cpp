#include "cli/puzzle_argument.hpp"
#include "util/terminal.hpp"

namespace pg::inline cli {
namespace {

class SolveCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        puzzle_.declare(arguments);
        arguments.flag({"--count", "Print only the number of solutions; for tiles, of placements"}, count_);
    }

    ExitCode run(const CommonOptions&) override {
        const PuzzlePtr puzzle = puzzle_.read();
        const PuzzleSolver& solver = *puzzle_.type().solver;
        if (count_) {
            print(cat(solver.count(*puzzle), "\n"));
        } else if (const Answer answer = solver.solve(*puzzle); answer.solvable) {
            print(cat("Yes, there is a solution.\n\n", puzzle->show(answer.solution), "\n"));
        } else {
            print("No, there is no solution.\n");
        }
        return ExitCode::done;
    }

private:
    PuzzleArgument puzzle_;
    bool count_ = false;
};

const Registration<SolveCommand> solve_command({30,
                                                "solve",
                                                "Solve one puzzle with the reference, or count its solutions",
                                                {"solve summation \"SEND + MORE = MONEY\"",
                                                 "solve tiles tiles.txt --count"},
                                                false});

}  // namespace
}  // namespace pg::inline cli
