#pragma once

// An assignment's `late`, as typed values.

#include "course/course.hpp"
#include "lateness/dates.hpp"

namespace pg::inline lateness {

/// Which of a student's attempts counts.
enum class CountedAttempt { latest, best };
constexpr auto enum_names(CountedAttempt) { return std::array{"latest", "best"}; }

struct LatePolicy {
    WrittenTime due;  ///< Empty if we deduct nothing: there is no policy, or the LMS has its own.
    std::string zone = "UTC";
    Seconds grace{0};
    double per_day = 0;  ///< In points.
    std::optional<int> max_days;
    CountedAttempt attempts = CountedAttempt::latest;

    bool deducts() const { return !due.empty(); }

    static void fields(auto& self, auto&& field) {
        field("due", self.due.text);
        field("zone", self.zone);
        field("grace", self.grace);
        field("per_day", self.per_day);
        field("max_days", self.max_days);
        field("attempts", self.attempts);
    }
};

/// Checks the assignment's `late`, and adds a problem for each mistake in it. Without `late`, or with a
/// mistake, the policy deducts nothing.
LatePolicy read_late_policy(const Assignment& assignment, Problems& problems);

/// The assignment's points and its marks by hand together.
double whole_maximum(const Assignment& assignment);

/// `5`, `5 points`, or a share of `maximum` such as `10%`.
std::optional<double> parse_points(std::string_view text, double maximum);

/// Days are kept apart because one may have 23 or 25 hours.
struct TimeSpan {
    int days = 0;
    std::chrono::seconds rest{0};
};

/// `10 min`, `36 hours` or `1 day 12 h`, of up to a year.
std::optional<TimeSpan> parse_span(std::string_view text);

}  // namespace pg::inline lateness
