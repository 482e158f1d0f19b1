#pragma once

#include "report/report.hpp"

namespace pg::inline report {

/// JUnit XML: a suite for each assignment, and a test for each case and rule. An assignment that was not
/// graded is one error.
std::string render_junit(const Result& result, const ReportOptions& options);

}  // namespace pg::inline report
