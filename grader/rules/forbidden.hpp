#pragma once

#include "rules/trace.hpp"

namespace pg::inline rules {

/// Passes if the linker keeps no function of those names. Fails only when the library's is seen to run.
RuleResult judge_forbidden(const Subject& subject, const Strings& functions, const Tracing& tracing);

}  // namespace pg::inline rules
