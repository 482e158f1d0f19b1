#pragma once

#include "rules/trace.hpp"

namespace pg::inline rules {

/// Whether the student's own code recurses, going by the calls that it makes. Where the assignment has
/// probes, the recursion must be the search.
RuleResult judge_recursion(const BuiltSubmission& work);

}  // namespace pg::inline rules
