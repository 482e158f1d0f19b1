#pragma once

// Tests the suite: grades submissions whose quality is known, and compares.

#include "authoring/audit/search.hpp"
#include "authoring/audit/subjects.hpp"

namespace pg::inline authoring {

/// A right program is near a limit if it needs more than this share of it.
constexpr double safe_share = 0.5;

struct Trial {
    Subject subject;
    AssignmentResult result{};
    Strings faults{};                      ///< How it differs from what was expected.
    std::optional<SearchResult> search{};  ///< For a survivor: one that was suspect, yet got full marks.
};

struct AssignmentAudit {
    const Assignment* assignment = nullptr;
    std::vector<Trial> trials{};
};

using Audit = std::vector<AssignmentAudit>;

struct AuditOptions {
    Strings assignments{};  ///< Empty for all of them.
    SearchOptions search{};
    std::function<void(std::string_view)> progress = [](std::string_view) {};
};

/// Grades the course's `reference/`, its stubs and its specimens. Throws InputError for a bad `expect.yaml`,
/// and GraderError if one cannot be graded through our fault.
Audit audit_suite(const Course& course, Grader& grader, const Oracle& oracle, const AuditOptions& options);

/// Searches for a puzzle that each submission fails, where it has full marks. Finding one is the only fault.
/// Throws InputError for a folder that holds none of the assignments.
Audit audit_submissions(const Course& course, const std::vector<fs::path>& folders, Grader& grader,
                        const Oracle& oracle, const AuditOptions& options);

std::size_t count_faulty(const Audit& audit);

/// The case that took the greatest share of its time limit, or null.
const CaseResult* slowest_case(const AssignmentResult& result);

/// Those that it ran and failed.
std::vector<const CaseResult*> catching_cases(const AssignmentResult& result);

}  // namespace pg::inline authoring
