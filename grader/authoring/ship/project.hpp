#pragma once

// The project's own files, from which packages are made.

#include "authoring/ship/course_files.hpp"
#include "course/course.hpp"

namespace pg::inline authoring {

/// The folder with the project's Makefile: `PREFIX/share/puzzlegrade/project` for an installed program, and
/// otherwise the checkout that it was built in. Throws GraderError.
fs::path project_folder();

/// The Makefile and the sources of `build/puzzlegrade-student`, which holds no solver and no staff command.
/// With `lateness`, it can also apply a late policy.
FileSet student_grader_files(const fs::path& project, bool lateness = false);
/// That program, built for this machine with its libraries inside. Throws GraderError.
std::string ready_program();

/// Adds `more` below `folder`.
void add_below(FileSet& files, const std::string& folder, const FileSet& more);

}  // namespace pg::inline authoring
