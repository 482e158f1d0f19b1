#include "cli/puzzle_argument.hpp"
#include "util/terminal.hpp"

namespace pg::inline cli {
namespace {

class VerifyCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        puzzle_.declare(arguments);
        arguments.text({"answer", "A mapping, or a file with a tile program's output"}, answer_);
    }

    ExitCode run(const CommonOptions&) override {
        const PuzzlePtr puzzle = puzzle_.read();
        const Judgement judgement = puzzle_.is_file() ? judge_output(*puzzle) : puzzle->check(answer_);
        const bool right = judgement.verdict == Verdict::right;
        print(inert(cat(right ? "Right" : "Wrong", judgement.message.empty() ? "" : ": ", judgement.message,
                        ".\n", indent(judgement.detail, "  "))));
        return right ? ExitCode::done : ExitCode::check_failed;
    }

private:
    Judgement judge_output(const Puzzle& puzzle) const {
        const std::string output = from_unicode(read_file(answer_, mib(64)));
        const auto against = [&](const Answer& answer) {
            return puzzle.judge({output}, answer, Delivery::argument);
        };
        if (const PuzzleSolver* solver = puzzle_.type().solver) return against(solver->solve(puzzle));
        Judgement judgement = against({true});
        if (judgement.verdict != Verdict::right && against({false}).verdict == Verdict::right) {
            throw InputError(
                answer_ +
                ": it says that there is no solution, and this program has no solver to check that.");
        }
        return judgement;
    }

    PuzzleArgument puzzle_;
    std::string answer_;
};

const Registration<VerifyCommand> verify_command(
    {31,
     "verify",
     "Check one answer, and say what is wrong with it",
     {"verify summation \"POT + PAN = BIB\" P=2,O=3,T=1,A=7,N=4,B=5,I=0",
      "verify tiles tiles.txt output.txt"},
     false});

}  // namespace
}  // namespace pg::inline cli
