#include "grading/skipping.hpp"

namespace pg::inline grading {

SkipRule::SkipRule(const Strings& files, const Scoring& scoring)
    : opening_(scoring.opening_timeouts), in_a_file_(scoring.timeouts_in_a_file), statuses_(files.size()) {
    std::map<std::string, std::size_t> known;
    for (const auto& file : files) {
        const std::size_t number = known.emplace(file, known.size()).first->second;
        cases_of_file_.resize(known.size());
        cases_of_file_[number].push_back(file_of_.size());
        file_of_.push_back(number);
    }
}

std::optional<std::string> SkipRule::reason(std::size_t index) const {
    // The opening cases always run, even if they share a file.
    if (index < opening_) return {};
    if (std::all_of(statuses_.begin(), statuses_.begin() + static_cast<std::ptrdiff_t>(opening_),
                    [](auto s) { return s == CaseStatus::timeout; })) {
        return cat("not run, because the first ", opening_, " cases timed out");
    }
    std::size_t timeouts = 0;
    for (const std::size_t i : cases_of_file_[file_of_[index]]) {
        if (i >= index || (timeouts >= in_a_file_ && i >= opening_)) break;
        if (!statuses_[i] || statuses_[i] == CaseStatus::passed) return {};
        if (statuses_[i] == CaseStatus::timeout) ++timeouts;
    }
    if (timeouts < in_a_file_) return {};
    return cat("not run, because ", in_a_file_, " cases of its file timed out before any passed");
}

}  // namespace pg::inline grading
