#pragma once

#include "course/course.hpp"

namespace pg::inline authoring {

struct LintReport {
    Course course;      ///< As much as could be read.
    Problems problems;  ///< What would make a grade wrong, or stop grading.
    Problems warnings;  ///< What is probably not meant.
};

/// Everything that is wrong with a course's configuration and cases.
LintReport lint_course(const fs::path& folder, const Oracle& oracle);

/// "45 cases: 23 public, 22 hidden, 12 unsolvable".
std::string count_cases(const Assignment& assignment);

}  // namespace pg::inline authoring
