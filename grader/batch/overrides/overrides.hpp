#pragma once

// The TA's decisions, read from a YAML file that we never write to.

#include "batch/results/stored.hpp"

namespace pg::inline batch {

/// Each is the key that asks for it.
enum class Action { waive, fail, entry, adjust, score, accept, skip_refused };
constexpr auto enum_names(Action) {
    return std::array{"waive", "fail", "entry", "adjust", "score", "accept", "skip_refused"};
}

struct Override {
    Place place;
    StudentId student;
    std::string assignment;
    Action action = Action::accept;
    Rule rule = Rule::recursion;  ///< `waive` and `fail`.
    std::string entry;            ///< `entry`.
    double points = 0;            ///< `adjust` and `score`.
    std::string reason;
    std::string source;  ///< The start of the hash of the source that was judged, if stated.

    /// Of what was decided. Rewording the reason, or moving it in the file, does not change it.
    Digest identity() const;
};

class Overrides {
public:
    Overrides() = default;
    /// Throws InputError with every problem, each with its line. Pure.
    Overrides(std::string_view text, const std::string& file, const std::vector<AssignmentOutline>& course,
              const std::vector<Student>& students);

    bool empty() const { return by_student_.empty(); }
    /// In the order of the file.
    std::vector<const Override*> of(const StudentId& student, std::string_view assignment) const;
    GradingChoices choices(const StudentId& student, std::string_view assignment) const;

private:
    std::map<StudentId, std::vector<Override>> by_student_;
};

/// Reads `chosen`, or else the file that `manifest` remembers, or else the folder's own, and makes the
/// manifest remember it. Throws InputError.
Overrides load_overrides(const fs::path& chosen, const fs::path& folder, Manifest& manifest);

/// A file without any override, whose comments say how to add one.
extern const std::string_view overrides_starter;

}  // namespace pg::inline batch
