#pragma once

#include "cli/command.hpp"
#include "kinds/kinds.hpp"

namespace pg::inline cli {

/// The two arguments that name a puzzle: its kind, and then the puzzle itself if a student's function takes
/// it, or its file if a student's program reads it.
class PuzzleArgument {
public:
    void declare(Arguments& arguments);

    const PuzzleType& type() const { return *find_puzzle_type(kind_); }
    bool is_file() const { return type().is_program; }
    /// Throws InputError.
    PuzzlePtr read() const;

private:
    std::string kind_;
    std::string puzzle_;
};

}  // namespace pg::inline cli
