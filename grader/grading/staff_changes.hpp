#pragma once

#include "util/record.hpp"

namespace pg::inline grading {

/// A person's change to the grade, shown to the student.
struct Adjustment {
    std::string what;  ///< Such as "recursion waived".
    std::string reason;
    double points = 0;  ///< Added after the deductions.

    static void fields(auto& self, auto&& field) {
        field("what", self.what);
        field("reason", self.reason);
        field("points", self.points);
    }
};

/// What people and the course's policy add to the grade that the code earned. It is part of the result
/// record.
struct StaffChanges {
    std::vector<Adjustment> adjustments;

    static void fields(auto& self, auto&& field) { field("adjustments", self.adjustments); }
};

}  // namespace pg::inline grading
