#pragma once

#include "util/text.hpp"

namespace pg::inline kinds {

// How a driver that shares a process with the student's code reports to the grader. `embedded/reporting.hpp`
// is the driver's side.

/// For `Invocation::password`. It is new in each run of the grader.
const std::string& report_password();

/// The source of `reporting.hpp`, to put ahead of a driver's.
extern const char* const reporting_source;

struct SignedReport {
    std::string_view kind;
    std::string_view text;
};
/// Those in a channel that are whole and bear the password.
std::vector<SignedReport> signed_reports(std::string_view channel,
                                         std::string_view password = report_password());

}  // namespace pg::inline kinds
