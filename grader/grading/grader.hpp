#pragma once

#include <functional>

#include "compile/submission.hpp"
#include "compile/workshop.hpp"
#include "grading/deadline.hpp"

namespace pg {

struct GradeRequest {
    Strings assignments{};                             ///< Empty for all of them.
    std::string case_glob{};                           ///< Run only the cases so named, and no rules.
    std::map<std::string, std::string> entries{};      ///< By assignment, a path in the submission to grade.
    bool diagnose = true;                              ///< Rerun one crash under the sanitizers.
    std::function<void(std::string_view)> progress{};  ///< Called from any thread.
    Deadline deadline{};                               ///< No case is started after it.
};

/// Submission in, result out. Any number of threads may use one grader; they share its processors and its
/// cache, so that what was built or run before, for the same bytes, is not done again.
class Grader {
public:
    /// The course must outlive it. Throws InputError if its compiler cannot be found.
    Grader(const Course& course, const WorkshopOptions& options)
        : course_(course), workshop_(course, options) {}

    /// Throws InputError if `folder` is none, or the request names what the course lacks. Our own failures
    /// become `grader_error` in the result.
    Result grade(const fs::path& folder, const GradeRequest& request = {});

    /// The assignment need not be the course's own: it may be a copy with other cases or no rules.
    AssignmentResult grade(const Assignment& whole, const Submission& submission,
                           const GradeRequest& request = {});

    /// Leaves a debug build and the case's input in `folder`, and returns the shell command that runs them in
    /// gdb. Empty if there is nothing to run.
    std::string prepare_debugging(const AssignmentResult& graded, const std::string& case_name,
                                  const fs::path& submission, const fs::path& folder);

    /// `workshop().pool` runs many submissions side by side; `workshop().sandbox` knows the protections.
    Workshop& workshop() { return workshop_; }

private:
    const Course& course_;
    Workshop workshop_;
};

}  // namespace pg
