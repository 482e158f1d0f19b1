#include "authoring/audit/audit.hpp"

#include "authoring/audit/proposals.hpp"
#include "report/findings.hpp"
#include "util/errors.hpp"

namespace pg::inline authoring {
namespace {

bool must_be_right(const Specimen& specimen) { return specimen.expectation <= Expectation::review; }

AssignmentResult grade_specimen(Grader& grader, const Assignment& assignment, const Submission& submission) {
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

void grade_right_specimen(AuditEntry& entry, Grader& grader, const Assignment& assignment,
                          const Submission& submission) {
    const AssignmentResult cramped = grade_specimen(grader, with_less_room(assignment), submission);
    const auto failed = catching_cases(cramped);
    entry.result = failed.empty() ? cramped : grade_specimen(grader, assignment, submission);
    if (!has_full_marks(entry.result)) return;
    if (!failed.empty()) {
        entry.faults.push_back(cat("comes near a limit: with half the memory, stack and output, '",
                                   failed[0]->name, "' ends in ", status_words(failed[0]->status)));
    }
    const CaseResult* slowest = slowest_case(entry.result);
    if (slowest != nullptr && slowest->cpu > slowest->time_limit * safe_share) {
        entry.faults.push_back(cat("comes near a limit: '", slowest->name, "' takes ", describe(slowest->cpu),
                                   " of ", describe(slowest->time_limit),
                                   ". Raise the limit or lighten the case"));
    }
}

void check_rules(AuditEntry& entry) {
    const Specimen& specimen = entry.specimen;
    for (const auto& rule : entry.result.rules) {
        const auto stated = specimen.rules.find(rule.rule);
        if (stated == specimen.rules.end() && specimen.expectation != Expectation::right) continue;
        const RuleStatus wanted = stated != specimen.rules.end() ? stated->second : RuleStatus::passed;
        if (rule.status == wanted) continue;
        entry.faults.push_back(cat("has the rule '", name_of(rule.rule), "' at '", name_of(rule.status),
                                   "', not '", name_of(wanted), "'", rule.message.empty() ? "" : ": ",
                                   rule.message));
    }
}

/// A puzzle earns nothing without solving. Elsewhere a stub may be right by chance, as `return false` is.
void check_score(AuditEntry& entry, const Assignment& assignment) {
    const Specimen& specimen = entry.specimen;
    const AssignmentResult& result = entry.result;
    const double score = result.score.value_or(0);
    if (must_be_right(specimen) && !has_full_marks(result)) {
        const auto failed = catching_cases(result);
        entry.faults.push_back(
            cat("is right, but does not get full marks",
                failed.empty() ? "" : cat(": on '", failed[0]->name, "', ", failed[0]->message)));
    } else if (specimen.expectation == Expectation::wrong && has_full_marks(result)) {
        entry.faults.emplace_back("is wrong, but gets full marks");
    } else if (specimen.expectation == Expectation::nothing && result.case_score > 0 &&
               (can_search(assignment) || has_full_marks(result))) {
        entry.faults.push_back(cat("should earn nothing, but the cases give ", decimal(result.case_score)));
    } else if (const double wanted = specimen.score.value_or(0) * result.max_score / 100;
               specimen.score && std::abs(score - wanted) > score_tolerance) {
        entry.faults.push_back(cat("should get ", decimal(wanted), ", but gets ", decimal(score)));
    }
}

void search_if_survivor(AuditEntry& entry, const Assignment& assignment, const Submission& submission,
                        Grader& grader, const AuditOptions& options) {
    if (entry.specimen.expectation != Expectation::wrong || !has_full_marks(entry.result) ||
        !can_search(assignment))
        return;
    options.progress(cat("searching for a puzzle that ", entry.specimen.label, " fails"));
    entry.search = search_for_failure(grader, assignment, submission, options.search);
}

void audit_specimen(AuditEntry& entry, Grader& grader, const Assignment& in_course,
                    const AuditOptions& options) {
    if (!fs::exists(entry.specimen.folder)) {
        entry.faults.push_back(cat("is missing: put a solution in ", entry.specimen.folder.string()));
        return;
    }
    const SpecimenFiles files(entry.specimen, in_course);
    const Submission& submission = files.submission();
    const bool is_stub = entry.specimen.expectation == Expectation::nothing;
    const Assignment assignment = is_stub ? in_course : form_for(grader, in_course, submission);
    if (must_be_right(entry.specimen)) {
        grade_right_specimen(entry, grader, assignment, submission);
    } else {
        entry.result = grade_specimen(grader, assignment, submission);
    }
    if (entry.result.status != AssignmentStatus::graded) {
        // Where students write the declarations too, no test compiles with the stubs.
        if (!is_stub || can_search(assignment))
            entry.faults.push_back(cat("cannot be graded, so it tests nothing: ", entry.result.message));
        return;
    }
    check_score(entry, assignment);
    check_rules(entry);
    search_if_survivor(entry, assignment, submission, grader, options);
}

Audit empty_audit(Grader& grader, const Strings& names) {
    Audit audit;
    for (const Assignment* assignment : grader.chosen({names})) audit.push_back({assignment});
    return audit;
}

/// Calls `body` for every entry, side by side.
void for_each_entry(Audit& audit, Grader& grader, const AuditOptions& options,
                    const std::function<void(AuditEntry&, const Assignment&)>& body) {
    std::vector<std::pair<AuditEntry*, const Assignment*>> all;
    for (auto& part : audit) {
        for (auto& entry : part.entries) all.emplace_back(&entry, part.assignment);
    }
    grader.context().pool.for_each(all.size(), [&](std::size_t i) {
        const auto [entry, assignment] = all[i];
        options.progress(
            cat("[", i + 1, "/", all.size(), "] ", assignment->name, ": ", entry->specimen.label));
        body(*entry, *assignment);
    });
}

}  // namespace

Audit audit_suite(const Course& course, Grader& grader, const AuditOptions& options) {
    Audit audit = empty_audit(grader, options.assignments);
    const TempFolder stubs;
    Problems problems;
    for (auto& [assignment, entries, proposed] : audit) {
        if (assignment->reference || can_search(*assignment))
            entries.push_back(
                {{"reference",
                  assignment->reference.value_or((course.folder / "reference").lexically_normal()),
                  Expectation::right}});
        write_files(stubs.path() / assignment->name, assignment->build.starter);
        if (!assignment->build.starter.empty())
            entries.push_back({{"stubs", stubs.path() / assignment->name, Expectation::nothing}});
        for (auto& specimen : find_specimens(course, *assignment, problems))
            entries.push_back({std::move(specimen)});
    }
    problems.throw_if_any();
    for_each_entry(audit, grader, options, [&](AuditEntry& entry, const Assignment& assignment) {
        audit_specimen(entry, grader, assignment, options);
    });
    for (auto& part : audit) propose_cases(part, grader);
    return audit;
}

Audit audit_submissions(const std::vector<Specimen>& submissions, Grader& grader,
                        const AuditOptions& options) {
    Audit audit = empty_audit(grader, options.assignments);
    for (auto& part : audit) {
        for (const auto& submission : submissions) {
            if (submission.only_for.empty() || submission.only_for == part.assignment->name)
                part.entries.push_back({submission});
        }
    }
    for_each_entry(audit, grader, options, [&](AuditEntry& entry, const Assignment& assignment) {
        const Submission submission(entry.specimen.folder);
        entry.result = grade_specimen(grader, assignment, submission);
        search_if_survivor(entry, assignment, submission, grader, options);
    });

    std::set<fs::path> graded;
    std::string why_not;
    for (auto& part : audit) {
        std::erase_if(part.entries, [&](const AuditEntry& entry) {
            const bool absent = entry.result.status == AssignmentStatus::missing;
            if (!absent) graded.insert(entry.specimen.folder);
            if (absent && why_not.empty()) why_not = entry.result.message;
            return absent;
        });
        propose_cases(part, grader);
        for (auto& entry : part.entries) {
            if (entry.search && entry.search->exposing)
                entry.faults.emplace_back("gets full marks, but fails a fair puzzle");
        }
    }
    for (const auto& submission : submissions) {
        if (submission.only_for.empty() && !graded.contains(submission.folder))
            throw InputError(cat(submission.folder.string(), ": ", why_not));
    }
    std::erase_if(audit, [](const AssignmentAudit& part) { return part.entries.empty(); });
    return audit;
}

std::size_t count_faulty(const Audit& audit) {
    std::size_t count = 0;
    for (const auto& part : audit) {
        for (const auto& entry : part.entries) count += entry.faults.empty() ? 0 : 1;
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
