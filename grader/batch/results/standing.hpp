#pragma once

// Where one student stands: the little that is kept in memory for the class's files. Pure.

#include "batch/results/concerns.hpp"
#include "batch/sheets/upload.hpp"

namespace pg::inline batch {

/// How far a student's folder shows work on an assignment.
enum class Effort {
    none,
    token,  ///< The file is there and earns nothing, as an untouched stub does.
    real,
};
Effort effort_of(const AssignmentResult& result);

/// Marks the assignments that the download is of: those with more than half as many real attempts as the one
/// with most. `efforts` has a row for each student, parallel to `offerings`.
void notice_held(std::vector<Offering>& offerings, const std::vector<std::vector<Effort>>& efforts);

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

struct Standing {
    Student student;
    Grades grades;
    std::optional<double> total;  ///< Null while any part is undecided, or if there is none.
    StudentStatus status = StudentStatus::missing;
    Strings flags;
    std::vector<Concern> concerns;
    std::vector<Mistake> mistakes;
};

/// Whether the student is told of it: it is the download's assignment, or they worked on it anyway.
bool is_relevant(const Offering& offering, const Ruling& ruling);

/// `rulings` is parallel to `offerings`.
Standing standing_of(const Student& student, const StudentRecord& record,
                     const std::vector<Offering>& offerings, const std::vector<Ruling>& rulings);

}  // namespace pg::inline batch
