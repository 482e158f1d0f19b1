#pragma once

#include "grading/grader.hpp"
#include "rules/subject.hpp"

namespace pg::inline grading {

/// Builds the subject, runs its cases, judges its rules and diagnoses a crash. `result` comes with the
/// assignment's cases and rules listed as skipped. Throws InputError if a source breaks a limit, and
/// GraderError.
void mark(const Subject& subject, const GradeRequest& request, AssignmentResult& result);

}  // namespace pg::inline grading
