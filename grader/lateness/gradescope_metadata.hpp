#pragma once

// The late policy inside Gradescope's autograder, from that service's own dates.

#include "grading/result.hpp"
#include "lateness/policy.hpp"

namespace pg::inline lateness {

/// What we use of `submission_metadata.json`.
struct GradescopeMetadata {
    WrittenTime created;
    std::optional<Moment> deadline;     ///< The latest of the submitters' own, or else the assignment's.
    std::optional<double> best_before;  ///< Of the earlier submissions that were graded.
};

/// Throws InputError, which starts with `file`. Pure.
GradescopeMetadata parse_gradescope_metadata(std::string_view json, const std::string& file);

/// Deducts for lateness, and notes what is left to be marked by hand. Where every assignment counts the best
/// attempt, the total is at least the best before. Throws InputError for a mistake in `late`.
void apply_gradescope_metadata(const GradescopeMetadata& metadata, const Course& course, Result& result);

}  // namespace pg::inline lateness
