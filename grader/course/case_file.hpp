#pragma once

#include "course/course.hpp"

namespace pg::inline course {

/// Reads every `.yaml` and `.yml` file below the assignment's folder of cases. A case is hidden if its
/// file lies in `hidden/`. The cases come back in the order in which they run.
std::vector<Case> read_cases(const Assignment& assignment, const Oracle* oracle, Problems& problems);

/// A case for the puzzle, with the track and time limit that the assignment gives it.
Case make_case(const Assignment& assignment, PuzzlePtr puzzle, bool speed = false);

}  // namespace pg::inline course
