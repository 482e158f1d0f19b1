#include "batch/results/class_results.hpp"

namespace pg::inline batch {

std::size_t CaseTally::total() const {
    std::size_t sum = 0;
    for (const auto& [status, count] : counts) sum += count;
    return sum;
}

std::size_t CaseTally::passed() const {
    const auto found = counts.find(CaseStatus::passed);
    return found == counts.end() ? 0 : found->second;
}

void tally_cases(const AssignmentResult& result, std::vector<CaseTally>& tallies) {
    if (result.status != AssignmentStatus::graded) return;
    for (std::size_t i = 0; i < result.cases.size(); ++i) {
        const CaseResult& c = result.cases[i];
        if (i == tallies.size()) tallies.push_back({c.name, c.group, c.hidden, c.puzzle, {}});
        if (c.counted || c.status != CaseStatus::skipped) ++tallies[i].counts[c.status];
    }
}

std::string describe(const GradeChange& move) {
    const auto shown = [](const std::optional<double>& score) {
        return score ? decimal(*score) : "no grade";
    };
    return cat(describe(move.student), ", ", move.assignment, ": ", shown(move.before), " → ",
               shown(move.after));
}

std::vector<double> ClassResults::scores(std::size_t assignment) const {
    std::vector<double> found;
    for (const auto& summary : students) {
        if (const auto grade = summary.grades[assignment]) found.push_back(*grade);
    }
    std::sort(found.begin(), found.end());
    return found;
}

std::map<QueueKind, std::size_t> ClassResults::queue_counts() const {
    std::map<QueueKind, std::size_t> counts;
    for (const auto& summary : students) {
        for (const auto& item : summary.queue) ++counts[item.kind];
    }
    return counts;
}

double median(const std::vector<double>& scores) {
    return (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
}

std::optional<std::vector<GradeChange>> record_grades(const ClassResults& results, History& history) {
    std::map<std::pair<StudentId, std::string>, GradeChange> moves;
    std::vector<PublishedGrade> published;
    for (const auto& grade : history.grades.value_or(std::vector<PublishedGrade>())) {
        const auto is_its = [&](const SheetAssignment& assignment) {
            return assignment.name == grade.assignment;
        };
        if (std::any_of(results.assignments.begin(), results.assignments.end(), is_its)) {
            moves[{grade.student, grade.assignment}] = {
                {grade.student, ""}, grade.assignment, grade.score, {}};
        } else {
            published.push_back(grade);
        }
    }
    for (const auto& summary : results.students) {
        for (std::size_t i = 0; i < results.assignments.size(); ++i) {
            const std::string& name = results.assignments[i].name;
            GradeChange& move = moves[{summary.student.id, name}];
            move = {summary.student, name, move.before, summary.grades[i]};
            if (move.after) published.push_back({summary.student.id, name, *move.after});
        }
    }
    if (!std::exchange(history.grades, std::move(published))) return {};
    std::vector<GradeChange> moved;
    for (auto& [key, move] : moves) {
        if (decimal(move.before.value_or(-1)) != decimal(move.after.value_or(-1)))
            moved.push_back(std::move(move));
    }
    return moved;
}

}  // namespace pg::inline batch
