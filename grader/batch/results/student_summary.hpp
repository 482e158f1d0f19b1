#pragma once

// Where one student stands: the little that is kept in memory for the class's files. Pure.

#include "batch/results/queue_items.hpp"
#include "batch/sheets/upload.hpp"

namespace pg::inline batch {

/// How far a student's folder shows work on an assignment.
enum class WorkFound {
    none,
    token,  ///< The file is there and earns nothing, as an untouched stub does.
    real,
};
WorkFound work_found(const AssignmentResult& result);

/// Marks the assignments that the download is of: those with more than half as many real attempts as the one
/// with most. `work` has a row for each student, parallel to `assignments`.
void mark_in_download(std::vector<SheetAssignment>& offerings,
                      const std::vector<std::vector<WorkFound>>& work);

/// A student with several takes the last.
enum class StudentStatus { missing, graded, compile_error, ambiguous, refused, grader_error };
constexpr auto enum_names(StudentStatus) {
    return std::array{"missing", "graded", "compile_error", "ambiguous", "refused", "grader_error"};
}

struct Mistake {
    std::string assignment;
    std::string what;
    bool operator==(const Mistake&) const = default;
    bool operator<(const Mistake& other) const {
        return std::tie(assignment, what) < std::tie(other.assignment, other.what);
    }
};

struct StudentSummary {
    Student student;
    Grades grades;
    std::optional<double> total;  ///< Null while any part is undecided, or if there is none.
    StudentStatus status = StudentStatus::missing;
    Strings flags;
    std::vector<QueueItem> queue;
    std::vector<Mistake> mistakes;
};

/// Whether the student is told of it: it is the download's assignment, or they worked on it anyway.
bool is_relevant(const SheetAssignment& offering, const FinalGrade& graded);

/// `grades` is parallel to `assignments`.
StudentSummary summary_of(const Student& student, const StudentRecord& record,
                          const std::vector<SheetAssignment>& offerings,
                          const std::vector<FinalGrade>& grades);

}  // namespace pg::inline batch
