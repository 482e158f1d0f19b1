#pragma once

#include "grading/result.hpp"

namespace pg::inline grading {

/// Sets each rule's deduction, the `review` flag and the score, from `case_score`, the rules' statuses and
/// the adjustments. The score stays within 0 and the maximum. Call it again after changing any of them.
void settle_score(AssignmentResult& result);

/// Sets the totals from the assignments.
void settle_total(Result& result);

}  // namespace pg::inline grading
