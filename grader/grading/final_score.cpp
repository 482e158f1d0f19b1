#include "grading/final_score.hpp"

#include <cmath>

namespace pg::inline grading {

void settle_score(AssignmentResult& result) {
    double score = result.case_score;
    std::erase(result.flags, Flag::review);
    for (auto& rule : result.rules) {
        rule.deduction = rule.status == RuleStatus::failed ? rule.cost : 0;
        score -= rule.deduction;
        if (rule.status == RuleStatus::review && !has(result.flags, Flag::review))
            result.flags.push_back(Flag::review);
    }
    score = std::max(score, 0.0);
    for (const auto& adjustment : result.adjustments) score += adjustment.points;
    const bool undecided = has(result.flags, Flag::ambiguous_entry) || has(result.flags, Flag::refused);
    result.score = rounded(std::clamp(score, 0.0, result.max_score), 100);
    if (result.status == AssignmentStatus::grader_error || undecided) result.score.reset();
}

void settle_total(Result& result) {
    result.score = 0;
    result.max_score = 0;
    for (const auto& assignment : result.assignments) {
        result.max_score = rounded(result.max_score + assignment.max_score, 100);
        if (result.score && assignment.score) {
            result.score = rounded(*result.score + *assignment.score, 100);
        } else {
            result.score.reset();
        }
    }
}

}  // namespace pg::inline grading
