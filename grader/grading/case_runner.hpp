#pragma once

#include "compile/binary.hpp"
#include "grading/grader.hpp"

namespace pg::inline grading {

/// A program known by its digest, and fetched or built only if some case has to run.
struct LazyProgram {
    Digest digest;
    std::function<Program()> obtain;
};

/// Of all that a case's outcome depends on, other than the program.
Digest case_digest(const Assignment& assignment, const Case& test);

/// Runs the assignment's cases in parallel, each in a fresh process, and sets the outcome of each of
/// `result.cases`. The fallback cases run only if they could raise the score. An outcome already known for
/// the same program and case is recalled.
void run_cases(BuildContext& context, const Assignment& assignment, const LazyProgram& program,
               AssignmentResult& result, const GradeRequest& request);

}  // namespace pg::inline grading
