#include "batch/results/final_grade.hpp"

#include "grading/final_score.hpp"
#include "util/encoding.hpp"

namespace pg::inline batch {
namespace {

bool has_points(const AssignmentResult& result) {
    return result.status == AssignmentStatus::graded || result.status == AssignmentStatus::compile_error;
}

/// Returns what the student is told, or nothing if there is nothing to apply it to.
std::string apply_override(const Override& decision, const StudentRecord& record, AssignmentResult& result) {
    switch (decision.action) {
    case Action::waive:
    case Action::fail:
        for (auto& rule : result.rules) {
            if (rule.rule != decision.rule || !has_points(result)) continue;
            const bool waived = decision.action == Action::waive;
            if (!waived && rule.status == RuleStatus::passed) rule = {.rule = rule.rule, .cost = rule.cost};
            rule.status = waived ? RuleStatus::passed : RuleStatus::failed;
            rule.message = waived ? "Waived by the course staff." : "Decided by the course staff.";
            return cat("rule '", name_of(rule.rule), "' ", waived ? "waived" : "failed");
        }
        return "";
    case Action::entry:
        return result.entry == inert(decision.entry) ? result.entry + " chosen to be graded" : "";
    case Action::adjust: return has_points(result) ? "score adjusted" : "";
    case Action::score: return "score set to " + decimal(decision.points);
    case Action::accept: return "result confirmed";
    case Action::skip_refused:
        return record.refusals.empty() ? "" : "graded without the files that were refused";
    }
    return "";
}

}  // namespace

std::string short_hash(const Digest& source) { return source.hex.substr(0, 12); }

FinalGrade final_grade(const StudentRecord& record, const StoredGrade& stored,
                       const std::vector<const Override*>& overrides, const std::map<Digest, Digest>& pins) {
    FinalGrade graded;
    AssignmentResult& result = graded.result = stored.result;
    graded.source = has_points(result) ? result.source_hash : record.files;
    // After a failure of ours the source is unknown, and the next run will tell.
    const bool known = result.status != AssignmentStatus::grader_error;
    std::optional<double> set_score;
    for (const Override* decision : overrides) {
        const std::string what = apply_override(*decision, record, result);
        if (what.empty()) {
            if (known) graded.idle.push_back(decision);
            continue;
        }
        std::string judged = decision->source;
        if (const auto pin = pins.find(decision->identity()); judged.empty() && pin != pins.end()) {
            judged = pin->second.hex;
        }
        if (judged.empty() && known) graded.pins.push_back({decision->identity(), graded.source});
        const bool stale = known && !graded.source.hex.starts_with(judged);
        if (stale) graded.stale.push_back(decision);
        if (decision->action == Action::score) set_score = decision->points;
        if (decision->action == Action::score || (decision->action == Action::accept && known))
            graded.closed |= !stale;
        result.adjustments.push_back(
            {what, decision->reason, decision->action == Action::adjust ? decision->points : 0});
    }
    if (has_points(result)) {
        if (!overrides.empty()) settle_score(result);
        graded.grade = result.score;
    }
    if (set_score) graded.grade = result.score = set_score;
    return graded;
}

}  // namespace pg::inline batch
