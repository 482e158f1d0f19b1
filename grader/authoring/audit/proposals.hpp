#pragma once

#include "authoring/audit/audit.hpp"

namespace pg::inline authoring {

/// Sets `proposed`, and gives each survivor the proposed case that catches it.
void propose_cases(AssignmentAudit& part, Grader& grader);

}  // namespace pg::inline authoring
