#pragma once

// What a result folder offers to those who look for copying. None of it changes a grade or reaches a student.

#include <map>

#include "util/files.hpp"
#include "util/text.hpp"

namespace pg::inline similarity {

/// By assignment, the text of each source that every student was given.
using GivenCode = std::map<std::string, Strings>;

/// Compares the work that counts, and writes `similar.csv` and `similar.html`. Returns a line for the
/// summary. Throws InputError.
std::string write_similarity(const fs::path& result_folder, const GivenCode& given);

/// Writes each student's graded sources and headers in one flat folder of `out`, as MOSS, JPlag and Dolos
/// take them. `assignments` is empty for all. Returns the number of students. Throws InputError, also if
/// `out` holds anything.
std::size_t export_sources(const fs::path& result_folder, const Strings& assignments, const fs::path& out);

}  // namespace pg::inline similarity
