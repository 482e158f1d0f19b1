#include "authoring/audit/audit.hpp"

#include "authoring/stubs.hpp"
#include "report/findings.hpp"
#include "util/errors.hpp"

namespace pg::inline authoring {
namespace {

/// Scores are kept to two decimals.
constexpr double score_tolerance = 0.006;

bool has_full_marks(const AssignmentResult& result) {
    return result.score && *result.score > result.max_score - score_tolerance;
}

bool must_be_right(const Subject& subject) { return subject.expectation <= Expectation::review; }

AssignmentResult grade_subject(Grader& grader, const Assignment& assignment, const Submission& submission) {
    AssignmentResult result = grader.grade(assignment, submission, {.diagnose = false});
    if (result.status != AssignmentStatus::grader_error) return result;
    throw GraderError(cat(submission.folder().string(), ": ", result.message));
}

/// A result tells the time used, but not the room. So a right program is first given less of that.
Assignment with_less_room(Assignment assignment) {
    for (Bytes* limit : {&assignment.memory_limit, &assignment.stack_limit, &assignment.output_limit}) {
        limit->count = static_cast<std::uint64_t>(static_cast<double>(limit->count) * safe_share);
    }
    return assignment;
}

void grade_right_subject(Trial& trial, Grader& grader, const Assignment& assignment,
                         const Submission& submission) {
    const AssignmentResult cramped = grade_subject(grader, with_less_room(assignment), submission);
    const auto failed = catching_cases(cramped);
    trial.result = failed.empty() ? cramped : grade_subject(grader, assignment, submission);
    if (!has_full_marks(trial.result)) return;
    if (!failed.empty()) {
        trial.faults.push_back(cat("comes near a limit: with half the memory, stack and output, '",
                                   failed[0]->name, "' ends in ", status_words(failed[0]->status)));
    }
    const CaseResult* slowest = slowest_case(trial.result);
    if (slowest != nullptr && slowest->cpu > slowest->time_limit * safe_share) {
        trial.faults.push_back(cat("comes near a limit: '", slowest->name, "' takes ", describe(slowest->cpu),
                                   " of ", describe(slowest->time_limit),
                                   ". Raise the limit or lighten the case"));
    }
}

void check_rules(Trial& trial) {
    const Subject& subject = trial.subject;
    for (const auto& rule : trial.result.rules) {
        const auto stated = subject.rules.find(rule.rule);
        if (stated == subject.rules.end() && subject.expectation != Expectation::right) continue;
        const RuleStatus wanted = stated != subject.rules.end() ? stated->second : RuleStatus::passed;
        if (rule.status == wanted) continue;
        trial.faults.push_back(cat("has the rule '", name_of(rule.rule), "' at '", name_of(rule.status),
                                   "', not '", name_of(wanted), "'", rule.message.empty() ? "" : ": ",
                                   rule.message));
    }
}

void check_score(Trial& trial) {
    const Subject& subject = trial.subject;
    const AssignmentResult& result = trial.result;
    const double score = result.score.value_or(0);
    if (must_be_right(subject) && !has_full_marks(result)) {
        const auto failed = catching_cases(result);
        trial.faults.push_back(
            cat("is right, but does not get full marks",
                failed.empty() ? "" : cat(": on '", failed[0]->name, "', ", failed[0]->message)));
    } else if (subject.expectation == Expectation::wrong && has_full_marks(result)) {
        trial.faults.emplace_back("is wrong, but gets full marks");
    } else if (subject.expectation == Expectation::nothing && result.case_score > 0) {
        trial.faults.push_back(cat("should earn nothing, but the cases give ", decimal(result.case_score)));
    } else if (const double wanted = subject.score.value_or(0) * result.max_score / 100;
               subject.score && std::abs(score - wanted) > score_tolerance) {
        trial.faults.push_back(cat("should get ", decimal(wanted), ", but gets ", decimal(score)));
    }
}

void run_trial(Trial& trial, Grader& grader, const Assignment& assignment) {
    if (!fs::is_directory(trial.subject.folder)) {
        trial.faults.push_back(cat("is missing: put a solution in ", trial.subject.folder.string()));
        return;
    }
    const Submission submission(trial.subject.folder);
    if (must_be_right(trial.subject)) {
        grade_right_subject(trial, grader, assignment, submission);
    } else {
        trial.result = grade_subject(grader, assignment, submission);
    }
    if (trial.result.status != AssignmentStatus::graded) {
        trial.faults.push_back(cat("cannot be graded, so it tests nothing: ", trial.result.message));
        return;
    }
    check_score(trial);
    check_rules(trial);
}

Audit empty_audit(const Course& course, const Strings& names) {
    for (const auto& name : names) course.assignment(name);
    Audit audit;
    for (const auto& assignment : course.assignments) {
        if (names.empty() || has(names, assignment.name)) audit.push_back({&assignment});
    }
    return audit;
}

/// Calls `body` for every trial, side by side.
void for_each_trial(Audit& audit, Grader& grader, const AuditOptions& options,
                    const std::function<void(Trial&, const Assignment&)>& body) {
    std::vector<std::pair<Trial*, const Assignment*>> all;
    for (auto& part : audit) {
        for (auto& trial : part.trials) all.emplace_back(&trial, part.assignment);
    }
    grader.context().pool.for_each(all.size(), [&](std::size_t i) {
        const auto [trial, assignment] = all[i];
        options.progress(
            cat("[", i + 1, "/", all.size(), "] ", assignment->name, ": ", trial->subject.label));
        body(*trial, *assignment);
    });
}

void search_if_survivor(Trial& trial, const Assignment& assignment, Grader& grader, const Oracle& oracle,
                        const AuditOptions& options) {
    if (trial.subject.expectation != Expectation::wrong || !has_full_marks(trial.result)) return;
    options.progress(cat("searching for a puzzle that ", trial.subject.label, " fails"));
    trial.search =
        search_for_failure(grader, assignment, Submission(trial.subject.folder), oracle, options.search);
}

}  // namespace

Audit audit_suite(const Course& course, Grader& grader, const Oracle& oracle, const AuditOptions& options) {
    Audit audit = empty_audit(course, options.assignments);
    const TempFolder stubs;
    Problems problems;
    for (auto& [assignment, trials] : audit) {
        write_files(stubs.path() / assignment->name, stubs_of(*assignment));
        trials.push_back(
            {{"reference", (course.folder / "reference").lexically_normal(), Expectation::right}});
        trials.push_back({{"stubs", stubs.path() / assignment->name, Expectation::nothing}});
        for (auto& specimen : find_specimens(course, *assignment, problems))
            trials.push_back({std::move(specimen)});
    }
    problems.throw_if_any();
    for_each_trial(audit, grader, options, [&](Trial& trial, const Assignment& assignment) {
        run_trial(trial, grader, assignment);
        search_if_survivor(trial, assignment, grader, oracle, options);
    });
    return audit;
}

Audit audit_submissions(const Course& course, const std::vector<fs::path>& folders, Grader& grader,
                        const Oracle& oracle, const AuditOptions& options) {
    Audit audit = empty_audit(course, options.assignments);
    for (auto& part : audit) {
        for (const auto& folder : folders)
            part.trials.push_back({{one_line(folder.string()), folder, Expectation::wrong}});
    }
    for_each_trial(audit, grader, options, [&](Trial& trial, const Assignment& assignment) {
        trial.result = grade_subject(grader, assignment, Submission(trial.subject.folder));
        search_if_survivor(trial, assignment, grader, oracle, options);
        if (trial.search && trial.search->exposing)
            trial.faults.emplace_back("gets full marks, but fails a fair puzzle");
    });
    const auto absent = [](const Trial& trial) { return trial.result.status == AssignmentStatus::missing; };
    for (std::size_t i = 0; i < folders.size(); ++i) {
        if (std::all_of(audit.begin(), audit.end(),
                        [&](const auto& part) { return absent(part.trials[i]); })) {
            throw InputError(cat(folders[i].string(), ": ", audit[0].trials[i].result.message));
        }
    }
    for (auto& part : audit) std::erase_if(part.trials, absent);
    std::erase_if(audit, [](const AssignmentAudit& part) { return part.trials.empty(); });
    return audit;
}

std::size_t count_faulty(const Audit& audit) {
    std::size_t count = 0;
    for (const auto& part : audit) {
        for (const auto& trial : part.trials) count += trial.faults.empty() ? 0 : 1;
    }
    return count;
}

const CaseResult* slowest_case(const AssignmentResult& result) {
    const CaseResult* slowest = nullptr;
    for (const auto& c : result.cases) {
        if (!c.counted || c.status == CaseStatus::skipped) continue;
        if (slowest == nullptr || c.cpu / c.time_limit > slowest->cpu / slowest->time_limit) slowest = &c;
    }
    return slowest;
}

std::vector<const CaseResult*> catching_cases(const AssignmentResult& result) {
    std::vector<const CaseResult*> failed;
    for (const auto& c : result.cases) {
        if (c.status != CaseStatus::passed && c.status != CaseStatus::skipped) failed.push_back(&c);
    }
    return failed;
}

}  // namespace pg::inline authoring
