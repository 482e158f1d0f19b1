#pragma once

// The project's own files, from which packages are made.

#include "authoring/stubs.hpp"

namespace pg::inline authoring {

/// The folder with the project's Makefile: `PREFIX/share/puzzlegrade/project` for an installed program, and
/// otherwise the checkout that it was built in. Throws GraderError.
fs::path project_folder();

/// The Makefile and the sources of `build/puzzlegrade-student`, which holds no solver and no staff command.
FileSet student_grader_files(const fs::path& project);

/// `config.yaml` and every case with its answer, for a program that cannot solve.
FileSet course_files(const Course& course);

/// A new course: the project's configuration, cases, reference, stubs and schemas.
FileSet example_course_files(const fs::path& project);

/// Adds `more` below `folder`.
void add_below(FileSet& files, const std::string& folder, const FileSet& more);

/// Replaces each `@KEY@` in one pass, so that a value is never taken for a key.
std::string fill_in(std::string_view text, const std::map<std::string, std::string>& values);

}  // namespace pg::inline authoring
