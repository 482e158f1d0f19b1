#pragma once

// What the reports say about a result, whatever their format.

#include "grading/result.hpp"

namespace pg {

/// The cases of one heading.
struct CaseGroup {
    std::string title;
    std::size_t passed = 0;
    std::size_t skipped = 0;
    std::size_t total = 0;
    std::vector<const CaseResult*> failed;  ///< Not the skipped. Smallest first, and concealed ones last.
};

/// The cases that count, by heading, in the order of each heading's first case.
std::vector<CaseGroup> case_groups(const AssignmentResult& assignment);

/// A sentence on what the failed cases share and the passed ones lack, or nothing.
std::string shared_trait(const AssignmentResult& assignment);

/// The failed case to look at first, or null.
const CaseResult* first_failure(const AssignmentResult& assignment);

/// "uses recursion", or "no recursion" if it failed.
std::string rule_title(const RuleResult& rule);

/// "wrong answer".
std::string status_words(CaseStatus status);

/// "78.0 / 100", or "no grade".
std::string score_words(const std::optional<double>& score, double max_score);

}  // namespace pg
