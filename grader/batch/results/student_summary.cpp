#include "batch/results/student_summary.hpp"

#include "report/findings.hpp"

namespace pg::inline batch {
namespace {

StudentStatus student_status(const FinalGrade& graded) {
    const AssignmentResult& result = graded.result;
    if (result.status == AssignmentStatus::compile_error) return StudentStatus::compile_error;
    if (graded.grade) return StudentStatus::graded;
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

void add_queue_items(StudentSummary& summary, std::vector<QueueItem> queue) {
    for (auto& item : queue) {
        // What is wrong with the submission as a whole comes up under each assignment, and is queued once.
        const auto same =
            std::find_if(summary.queue.begin(), summary.queue.end(), [&](const QueueItem& other) {
                return other.kind == item.kind && other.evidence == item.evidence &&
                       (other.kind == QueueKind::refused || other.kind == QueueKind::nothing_found);
            });
        if (same == summary.queue.end()) {
            summary.queue.push_back(std::move(item));
        } else {
            same->assignment.clear();
            append(same->remedies, item.remedies);
        }
    }
}

}  // namespace

WorkFound work_found(const AssignmentResult& result) {
    const bool real = result.case_score > 0 || result.status == AssignmentStatus::compile_error ||
                      result.status == AssignmentStatus::grader_error ||
                      has(result.flags, Flag::ambiguous_entry);
    return real                                         ? WorkFound::real
           : result.status == AssignmentStatus::missing ? WorkFound::none
                                                        : WorkFound::token;
}

void mark_in_download(std::vector<SheetAssignment>& offerings,
                      const std::vector<std::vector<WorkFound>>& work) {
    for (const WorkFound least : {WorkFound::real, WorkFound::token, WorkFound::none}) {
        std::vector<std::size_t> counts(offerings.size());
        for (const auto& row : work) {
            for (std::size_t i = 0; i < row.size(); ++i) counts[i] += row[i] >= least ? 1U : 0U;
        }
        const std::size_t most = *std::max_element(counts.begin(), counts.end());
        for (std::size_t i = 0; i < counts.size(); ++i) offerings[i].in_download = 2 * counts[i] > most;
        if (most > 0) return;
    }
}

bool is_relevant(const SheetAssignment& assignment, const FinalGrade& graded) {
    return assignment.in_download || work_found(graded.result) == WorkFound::real ||
           !graded.result.adjustments.empty() || !graded.idle.empty();
}

StudentSummary summary_of(const Student& student, const StudentRecord& record,
                          const std::vector<SheetAssignment>& offerings,
                          const std::vector<FinalGrade>& grades) {
    StudentSummary summary;
    summary.student = student;
    const auto flag = [&](const std::string& name) {
        if (!has(summary.flags, name)) summary.flags.push_back(name);
    };
    if (student.late) flag("late");
    if (student.shares_id) {
        summary.queue.push_back(
            {QueueKind::shared_id, "",
             "Another submission has the same id, so neither is uploaded. Remove or rename one."});
    }
    const bool nothing = std::all_of(grades.begin(), grades.end(), [](const FinalGrade& graded) {
        return work_found(graded.result) == WorkFound::none;
    });
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const FinalGrade& graded = grades[i];
        summary.grades.push_back(graded.grade);
        if (graded.grade) summary.total = summary.total.value_or(0) + *graded.grade;
        if (!is_relevant(offerings[i], graded)) continue;
        const StudentStatus status = student_status(graded);
        summary.status = std::max(summary.status, status);
        if (status == StudentStatus::missing) flag("missing:" + offerings[i].name);
        if (!graded.result.adjustments.empty()) flag("overridden");
        // Alone in its download, an assignment that is missing is a question even beside other work.
        const bool only_held =
            std::count_if(offerings.begin(), offerings.end(), [](auto& o) { return o.in_download; }) == 1;
        add_queue_items(summary, find_queue_items(student, record, graded,
                                                  offerings[i].in_download && (nothing || only_held)));
        for (const auto& what : mistakes_in(graded.result))
            summary.mistakes.push_back({offerings[i].name, what});
    }
    for (const auto& item : summary.queue) flag(name_of(item.kind));
    if (summary.status >= StudentStatus::ambiguous) summary.total.reset();
    return summary;
}

}  // namespace pg::inline batch
