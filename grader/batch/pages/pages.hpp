#pragma once

// The staff's pages. They are whole without their script, which only sorts and filters.

#include "batch/results/class_results.hpp"
#include "report/html.hpp"

namespace pg::inline batch {

constexpr const char* staff_page_name = "staff.html";

std::string render_class_page(const ClassResults& results);

/// One student's result in full, with their queue and their sources.
std::string render_staff_page(const StudentSummary& summary, const StudentRecord& record,
                              const Result& result);

}  // namespace pg::inline batch
