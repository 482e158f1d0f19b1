#pragma once

#include "grading/grader.hpp"

namespace pg::inline authoring {

struct SearchOptions {
    std::uint64_t seed = 1;
    std::size_t puzzles = 1000;  ///< The most to try on one submission.
    Seconds time{60};            ///< No more are started after this long.
};

struct SearchResult {
    std::size_t tried = 0;
    std::optional<Case> exposing;  ///< Fair, new to the suite, and failed by the submission.
    Outcome outcome;               ///< How it failed.
};

/// Runs the submission on generated puzzles, from small to large, until it fails one that would count.
SearchResult search_for_failure(Grader& grader, const Assignment& assignment, const Submission& submission,
                                const Oracle& oracle, const SearchOptions& options);

}  // namespace pg::inline authoring
