#pragma once

#include "grading/result.hpp"

namespace pg::inline report {

/// The paragraphs that close an assignment in the text report: what people and policy changed.
Strings staff_paragraphs(const AssignmentResult& assignment);

}  // namespace pg::inline report
