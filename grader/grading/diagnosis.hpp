#pragma once

#include "grading/result.hpp"
#include "rules/subject.hpp"

namespace pg::inline grading {

/// Runs a case that crashed once more under the sanitizers, for its cause and the student's line. Nothing if
/// they cannot start here or find no fault. It never bears on the score.
std::optional<Diagnosis> diagnose_crash(const Subject& subject, const Case& test);

struct SanitizerReport {
    std::string cause;            ///< In a student's words. Empty if there is no report.
    std::vector<Address> frames;  ///< Innermost first.
};
SanitizerReport parse_sanitizer_report(std::string_view standard_error);

}  // namespace pg::inline grading
