#pragma once

#include "course/course.hpp"
#include "grading/grader.hpp"

namespace pg::inline authoring {

/// The course without its hidden cases. Throws InputError if an assignment has no others that score.
Course public_part(Course course);

/// The students' package for a course that `public_part` returned.
FileSet handout_files(const Course& course, const fs::path& project);

/// Grades each assignment's own `starter` folder, and returns warnings. Throws InputError if it holds a
/// solution.
Strings check_starters(const Course& course, const BuildOptions& options);

/// What to do, and how each assignment is scored.
std::string handout_readme(const Course& course);

}  // namespace pg::inline authoring
