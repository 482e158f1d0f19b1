#pragma once

// Typed values back to YAML. Nothing of the original text survives, so neither do its comments.

#include "course/course.hpp"

namespace pg::inline authoring {

/// One item of a case file's list, with its answer. A time limit is written if `assignment` is given and
/// would set another.
std::string write_case(const Case& c, const Assignment* assignment = nullptr);

/// A whole case file.
std::string write_case_file(const std::vector<Case>& cases, const Assignment* assignment = nullptr);

/// A `config.yaml` whose assignments keep their cases in `testcases/NAME`, and read only the files that their
/// present cases are in.
std::string write_config(const Course& course);

}  // namespace pg::inline authoring
