#pragma once

#include "batch/results/student_summary.hpp"

namespace pg::inline batch {

/// How one case went, whether or not it counted in a score. A fallback case is tallied only where it ran.
struct CaseTally {
    std::string name;
    std::string group;
    bool hidden = false;
    std::string puzzle;
    std::map<CaseStatus, std::size_t> counts;

    std::size_t total() const;
    std::size_t passed() const;
};

/// Counts `result` in, making the tallies if there are none.
void tally_cases(const AssignmentResult& result, std::vector<CaseTally>& tallies);

struct GradeChange {
    Student student;
    std::string assignment;
    std::optional<double> before;
    std::optional<double> after;
};

/// "Student 01 (4021), tiles: 80 → 90".
std::string describe(const GradeChange& move);

/// All that the class's files and the summary are made from.
struct ClassResults {
    std::string source;
    Layout layout = Layout::plain;
    Shard shard;
    bool revealed = false;
    std::string overrides_file;
    std::vector<SheetAssignment> assignments;
    std::vector<std::vector<CaseTally>> cases;  ///< Parallel to `assignments`.
    std::vector<StudentSummary> students;
    std::vector<EntryFate> ledger;
    std::optional<std::vector<GradeChange>> moves;  ///< Null on a first run.
    Strings notices;
    std::optional<Roster> roster;
    std::optional<Upload> upload;
    std::string upload_error;  ///< Why there is no upload, though a sheet was given.

    /// Of one of the offerings, sorted.
    std::vector<double> scores(std::size_t assignment) const;
    std::map<QueueKind, std::size_t> queue_counts() const;
};

/// Of sorted scores, of which there must be some.
double median(const std::vector<double>& scores);

/// Replaces these offerings' grades in `history` with the present ones, and returns how they differ.
std::optional<std::vector<GradeChange>> record_grades(const ClassResults& results, History& history);

}  // namespace pg::inline batch
