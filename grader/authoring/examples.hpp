#pragma once

#include "util/files.hpp"
#include "util/text.hpp"

namespace pg::inline authoring {

// The courses and assignments that `init` and `add` start from. They lie in `examples/`, each as a small
// course.

/// A whole course: the two puzzles if `example` is empty.
FileSet example_course(const fs::path& project, const std::string& example);

/// Writes the example of that kind under a new name, and adds it to `config.yaml`, which is otherwise left as
/// it is or else created. Returns the paths written. Throws InputError, before it changes anything.
Strings add_assignment(const fs::path& project, const fs::path& course, const std::string& name,
                       const std::string& kind);

}  // namespace pg::inline authoring
