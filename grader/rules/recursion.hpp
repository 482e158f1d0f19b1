#pragma once

#include "rules/trace.hpp"

namespace pg::inline rules {

/// Whether the student's own code recurses to search, going by the calls that it makes.
RuleResult judge_recursion(const Subject& subject, Tracing& tracing);

}  // namespace pg::inline rules
