#pragma once

#include "cli/command.hpp"

namespace pg::inline cli {

/// The two arguments that name a puzzle: its kind, and then the puzzle itself if a student's function takes
/// it, or its file if a student's program reads it.
class PuzzleArgument {
public:
    void declare(Arguments& arguments);

    bool is_file() const { return find_puzzle_kind(kind_)->harness == nullptr; }
    /// Throws InputError.
    PuzzlePtr read() const;

private:
    std::string kind_;
    std::string puzzle_;
};

}  // namespace pg::inline cli
