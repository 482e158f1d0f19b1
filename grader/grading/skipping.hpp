#pragma once

#include "grading/result.hpp"

namespace pg::inline grading {

/// Decides which cases are skipped after time-outs, exactly as if they ran one at a time in order, though
/// their statuses may arrive in any order. If the first three all time out, the rest is skipped. Otherwise
/// two time-outs in one file, with no pass there before, skip the rest of that file.
class SkipRule {
public:
    /// The file of each case, in the order in which they run.
    explicit SkipRule(Strings files) : files_(std::move(files)), statuses_(files_.size()) {}

    void record(std::size_t index, CaseStatus status) { statuses_[index] = status; }

    /// Why the case is skipped, or nothing. A reason is final; its absence is only once every case before it
    /// is recorded or skipped.
    std::optional<std::string> reason(std::size_t index) const;

private:
    static constexpr std::size_t opening = 3;

    Strings files_;
    std::vector<std::optional<CaseStatus>> statuses_;
};

}  // namespace pg::inline grading
