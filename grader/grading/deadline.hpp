#pragma once

// For a host that kills the grader at a fixed time: it stops first, and reports what it has.

#include <functional>

#include "grading/result.hpp"

namespace pg::inline grading {

using Deadline = std::optional<std::chrono::steady_clock::time_point>;

/// The outcome of a case that the deadline kept from starting, or from ending.
Outcome unstarted_outcome();

/// Fills `results` through `grade(index, deadline)`. Each assignment first gets an equal share of the time,
/// so that a slow one cannot cost another its points; then the unfinished ones get what is left. A result
/// that stays unfinished gets a note that says so.
void grade_by_deadline(
    std::chrono::steady_clock::time_point deadline, std::vector<AssignmentResult>& results,
    const std::function<AssignmentResult(std::size_t, Deadline)>& grade,
    const std::function<std::chrono::steady_clock::time_point()>& now = std::chrono::steady_clock::now);

}  // namespace pg::inline grading
