#pragma once

#include "batch/intake/intake.hpp"
#include "batch/results/overrides.hpp"
#include "grading/grader.hpp"

namespace pg::inline batch {

/// Brings one student's record up to date, grading only what it lacks. Any thread may use it.
class StudentGrader {
public:
    /// `outlines` are the assignments to grade. The references must outlive it.
    StudentGrader(Grader& grader, Unpacker& unpacker, const Course& course,
                  std::vector<AssignmentOutline> outlines, const Overrides& overrides);

    /// Whether `record` holds the grades that grading `handin` would give.
    bool is_current(const StudentRecord& record, const Handin& handin) const;

    /// Our own failures become `grader_error`, which is never current.
    StudentRecord examine(const Handin& handin, StudentRecord earlier) const;

private:
    Digest stamp(const StudentId& id, const Digest& files, const AssignmentOutline& outline) const;
    bool holds(const StudentRecord& record, const StudentId& id, const AssignmentOutline& outline) const;
    StoredGrade grade(const AssignmentOutline& outline, const GradingChoices& choices,
                      const Submission& submission, const Strings& refusals) const;

    Grader& grader_;
    Unpacker& unpacker_;
    const Course& course_;
    std::vector<AssignmentOutline> outlines_;
    const Overrides& overrides_;
    bool confined_;
    Digest machinery_;
};

}  // namespace pg::inline batch
