#pragma once

#include <map>

#include "course/course.hpp"

namespace pg::inline authoring {

/// The files that a student starts an assignment with: those in its `starter` folder if it names one, and
/// otherwise the built-in stubs. Never those in `student/`, where staff try solutions of their own.
FileSet stubs_of(const Assignment& assignment);

}  // namespace pg::inline authoring
