#pragma once

// Scoring is pure: outcomes in, points out.

#include "grading/result.hpp"

namespace pg {

/// What each case is worth: its share, by weight, of its track's points.
std::vector<double> case_values(const Assignment& assignment);

/// Sets each case's points and `counted`, and `case_score`, from the cases' statuses. `result.cases` must
/// be parallel to `assignment.cases`. Returns notes on how the score came about.
Strings score_cases(const Assignment& assignment, AssignmentResult& result);

/// Whether the fallback cases could still raise the score, going by the other cases.
bool fallback_could_help(const Assignment& assignment, const AssignmentResult& result);

/// Sets each rule's deduction, the `review` flag and the score, from `case_score`, the rules' statuses and
/// the adjustments. The score stays within 0 and the maximum. Call it again after changing any of them.
void settle_score(AssignmentResult& result);

/// Sets the totals from the assignments.
void settle_total(Result& result);

}  // namespace pg
