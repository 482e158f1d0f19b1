#pragma once

#include <map>

#include "course/course.hpp"

namespace pg {

/// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

/// The files that a student starts an assignment with: those in its `starter` folder if it names one, and
/// otherwise the built-in stubs. Never those in `student/`, where staff try solutions of their own.
FileSet stubs_of(const Assignment& assignment);

/// The regular files below a folder, without dot files. Throws InputError.
FileSet read_files(const fs::path& folder);
void write_files(const fs::path& folder, const FileSet& files);

}  // namespace pg
