#include "batch/results/standing.hpp"

#include "report/findings.hpp"

namespace pg::inline batch {
namespace {

StudentStatus student_status(const Ruling& ruling) {
    const AssignmentResult& result = ruling.result;
    if (result.status == AssignmentStatus::compile_error) return StudentStatus::compile_error;
    if (ruling.grade) return StudentStatus::graded;
    if (result.status == AssignmentStatus::grader_error) return StudentStatus::grader_error;
    if (has(result.flags, Flag::refused)) return StudentStatus::refused;
    return has(result.flags, Flag::ambiguous_entry) ? StudentStatus::ambiguous : StudentStatus::missing;
}

/// Worded alike for all students who make them, so that they can be counted.
Strings mistakes_in(const AssignmentResult& result) {
    if (result.status == AssignmentStatus::compile_error) return {"Does not compile."};
    if (result.status != AssignmentStatus::graded) return {};
    Strings found;
    for (const auto& rule : result.rules) {
        if (rule.status == RuleStatus::failed) found.push_back(cat("Breaks a rule: ", rule_title(rule), "."));
    }
    const std::vector<CaseGroup> groups = case_groups(result);
    const auto worst = std::max_element(groups.begin(), groups.end(), [](const auto& a, const auto& b) {
        return a.failed.size() < b.failed.size();
    });
    if (result.case_score == 0) {
        found.emplace_back("Earns nothing on any case.");
    } else if (scored_by_alternative(result)) {
        found.emplace_back("Does better on the smaller puzzles than on the full-size ones.");
    } else if (const std::string trait = shared_trait(result); !trait.empty()) {
        found.push_back(trait);
    } else if (worst != groups.end() && !worst->failed.empty()) {
        found.push_back(
            cat("Fails most in ", worst->title, ": ", status_words(worst->failed[0]->status), "."));
    }
    return found;
}

void add_concerns(Standing& standing, std::vector<Concern> concerns) {
    for (auto& concern : concerns) {
        // What is wrong with the submission as a whole comes up under each assignment, and is queued once.
        const auto same =
            std::find_if(standing.concerns.begin(), standing.concerns.end(), [&](const Concern& other) {
                return other.kind == concern.kind && other.evidence == concern.evidence &&
                       (other.kind == ConcernKind::refused || other.kind == ConcernKind::nothing_found);
            });
        if (same == standing.concerns.end()) {
            standing.concerns.push_back(std::move(concern));
        } else {
            same->assignment.clear();
            append(same->remedies, concern.remedies);
        }
    }
}

}  // namespace

Effort effort_of(const AssignmentResult& result) {
    const bool real = result.case_score > 0 || result.status == AssignmentStatus::compile_error ||
                      result.status == AssignmentStatus::grader_error ||
                      has(result.flags, Flag::ambiguous_entry);
    return real ? Effort::real : result.status == AssignmentStatus::missing ? Effort::none : Effort::token;
}

void notice_held(std::vector<Offering>& offerings, const std::vector<std::vector<Effort>>& efforts) {
    for (const Effort least : {Effort::real, Effort::token, Effort::none}) {
        std::vector<std::size_t> counts(offerings.size());
        for (const auto& row : efforts) {
            for (std::size_t i = 0; i < row.size(); ++i) counts[i] += row[i] >= least ? 1U : 0U;
        }
        const std::size_t most = *std::max_element(counts.begin(), counts.end());
        for (std::size_t i = 0; i < counts.size(); ++i) offerings[i].held = 2 * counts[i] > most;
        if (most > 0) return;
    }
}

bool is_relevant(const Offering& offering, const Ruling& ruling) {
    return offering.held || effort_of(ruling.result) == Effort::real || !ruling.result.adjustments.empty() ||
           !ruling.idle.empty();
}

Standing standing_of(const Student& student, const StudentRecord& record,
                     const std::vector<Offering>& offerings, const std::vector<Ruling>& rulings) {
    Standing standing;
    standing.student = student;
    const auto flag = [&](const std::string& name) {
        if (!has(standing.flags, name)) standing.flags.push_back(name);
    };
    if (student.late) flag("late");
    if (student.shares_id) {
        standing.concerns.push_back(
            {ConcernKind::shared_id, "",
             "Another submission has the same id, so neither is uploaded. Remove or rename one."});
    }
    const bool nothing = std::all_of(rulings.begin(), rulings.end(), [](const Ruling& ruling) {
        return effort_of(ruling.result) == Effort::none;
    });
    for (std::size_t i = 0; i < rulings.size(); ++i) {
        const Ruling& ruling = rulings[i];
        standing.grades.push_back(ruling.grade);
        if (ruling.grade) standing.total = standing.total.value_or(0) + *ruling.grade;
        if (!is_relevant(offerings[i], ruling)) continue;
        const StudentStatus status = student_status(ruling);
        standing.status = std::max(standing.status, status);
        if (status == StudentStatus::missing) flag("missing:" + offerings[i].name);
        if (!ruling.result.adjustments.empty()) flag("overridden");
        // Alone in its download, an assignment that is missing is a question even beside other work.
        const bool only_held =
            std::count_if(offerings.begin(), offerings.end(), [](auto& o) { return o.held; }) == 1;
        add_concerns(standing,
                     find_concerns(student, record, ruling, offerings[i].held && (nothing || only_held)));
        for (const auto& what : mistakes_in(ruling.result))
            standing.mistakes.push_back({offerings[i].name, what});
    }
    for (const auto& concern : standing.concerns) flag(name_of(concern.kind));
    if (standing.status >= StudentStatus::ambiguous) standing.total.reset();
    return standing;
}

}  // namespace pg::inline batch
