#pragma once

#include "util/enum_names.hpp"
#include "util/text.hpp"

namespace pg::inline batch {

enum class Layout { plain, canvas, moodle, gradescope };
constexpr auto enum_names(Layout) { return std::array{"plain", "canvas", "moodle", "gradescope"}; }

/// The LMS's id, or else the name of a folder or an archive. Unique in a class, whatever the letter case.
struct StudentId {
    std::string text;

    /// A name that any file system takes, and that no other id has.
    std::string folder() const;
    bool operator==(const StudentId&) const = default;
    bool operator<(const StudentId& other) const { return text < other.text; }
};

struct Student {
    StudentId id;
    std::string name;
    std::string email{};
    bool late = false;
    bool shares_id = false;         ///< Another submission came under this id, so neither is uploaded.
    std::string feedback_prefix{};  ///< What the LMS wants before the name of a file of feedback.

    static void fields(auto& self, auto&& field) {
        field("id", self.id.text);
        field("name", self.name);
        field("email", self.email);
        field("late", self.late);
        field("shares_id", self.shares_id);
        field("feedback_prefix", self.feedback_prefix);
    }
};

/// "Student 01 (4021)", or the id alone if it is the name.
std::string describe(const Student& student);

enum class Fate { graded, ungraded, superseded, refused, ignored };
constexpr auto enum_names(Fate) {
    return std::array{"graded", "ungraded", "superseded", "refused", "ignored"};
}

constexpr const char* clutter_reason = "hidden or system file";

/// What became of one entry of the download.
struct EntryFate {
    std::string entry;
    Fate fate = Fate::graded;
    StudentId student{};
    std::string reason{};

    static void fields(auto& self, auto&& field) {
        field("entry", self.entry);
        field("fate", self.fate);
        field("student", self.student.text);
        field("reason", self.reason);
    }
};

}  // namespace pg::inline batch
