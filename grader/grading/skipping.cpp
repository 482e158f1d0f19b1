#include "grading/skipping.hpp"

namespace pg::inline grading {

std::optional<std::string> SkipRule::reason(std::size_t index) const {
    // The opening cases always run, even if they share a file.
    if (index < opening) return {};
    if (std::all_of(statuses_.begin(), statuses_.begin() + opening,
                    [](auto s) { return s == CaseStatus::timeout; })) {
        return "not run, because the first three cases timed out";
    }
    int timeouts = 0;
    for (std::size_t i = 0; i < index && (timeouts < 2 || i < opening); ++i) {
        if (files_[i] != files_[index]) continue;
        if (!statuses_[i] || statuses_[i] == CaseStatus::passed) return {};
        if (statuses_[i] == CaseStatus::timeout) ++timeouts;
    }
    if (timeouts < 2) return {};
    return "not run, because two cases of its file timed out before any passed";
}

}  // namespace pg::inline grading
