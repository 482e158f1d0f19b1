#include "cli/puzzle_argument.hpp"

namespace pg::inline cli {

void PuzzleArgument::declare(Arguments& arguments) {
    arguments.text({"kind", "The kind of puzzle", "", false, puzzle_type_names()}, kind_);
    arguments.text({"puzzle", "An equation in quotes, or a file of tiles"}, puzzle_);
}

PuzzlePtr PuzzleArgument::read() const {
    const PuzzleType& kind = *find_puzzle_type(kind_);
    if (!is_file()) return kind.parse(puzzle_);
    const std::string text = read_file(puzzle_, mib(1));
    try {
        return kind.parse(text);
    } catch (const InputError& error) {
        throw InputError(cat(puzzle_, ": ", error.what()));
    }
}

}  // namespace pg::inline cli
