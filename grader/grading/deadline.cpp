#include "grading/deadline.hpp"

namespace pg::inline grading {
namespace {

std::size_t count_unstarted(const AssignmentResult& result) {
    const auto unstarted = [](const CaseResult& c) { return c.skipped_for == SkipReason::deadline; };
    return static_cast<std::size_t>(std::count_if(result.cases.begin(), result.cases.end(), unstarted));
}

}  // namespace

Outcome unstarted_outcome() {
    return {.message = "not run: the time for grading ran out", .skipped_for = SkipReason::deadline};
}

void grade_by_deadline(std::chrono::steady_clock::time_point deadline, std::vector<AssignmentResult>& results,
                       const std::function<AssignmentResult(std::size_t, Deadline)>& grade,
                       const std::function<std::chrono::steady_clock::time_point()>& now) {
    std::vector<bool> cut_short;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const auto start = now();
        const auto own = start + (deadline - start) / static_cast<int>(results.size() - i);
        results[i] = grade(i, own);
        cut_short.push_back(now() >= own);
    }
    for (std::size_t i = 0; i < results.size(); ++i) {
        // The cache holds what the first turn did.
        if (cut_short[i] && now() < deadline) results[i] = grade(i, deadline);
        const std::size_t left = count_unstarted(results[i]);
        if (left == 0) continue;
        results[i].notes.push_back(
            cat("The time for grading ran out with ", plural(left, "case"),
                " not run, so this score may be too low. Ask the course staff for a full run."));
    }
}

}  // namespace pg::inline grading
