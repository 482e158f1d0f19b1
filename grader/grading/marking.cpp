#include "grading/marking.hpp"

#include "grading/diagnosis.hpp"
#include "grading/inspection.hpp"
#include "grading/scoring.hpp"

namespace pg::inline grading {
namespace {

/// A function that forgets to return works under the handout's plain `g++`, and misbehaves when optimised.
/// Returns the notes on the score that stands.
Strings retry_unoptimised(const Subject& subject, Inspector& inspector, const GradeRequest& request,
                          AssignmentResult& result, Strings score_notes) {
    const std::string& where = inspector.inspection().missing_return;
    if (where.empty()) return score_notes;
    result.notes.push_back(
        cat("A function can end without returning its value, at ", where, ". Add the return."));
    if (result.case_score >= result.max_score) return score_notes;
    const auto program = inspector.unoptimised_program();
    if (!program) return score_notes;
    AssignmentResult retried = result;
    run_cases(subject.context, subject.assignment, *program, retried, request);
    Strings retried_notes = score_cases(subject.assignment, retried);
    if (retried.case_score < result.case_score) return score_notes;
    retried.notes.back() += " It was graded as built with -O0, where that does less harm.";
    append(retried.compiler_flags, subject.context.toolchain.unoptimised_flags());
    result = std::move(retried);
    return retried_notes;
}

/// Of the lightest public case that crashed, or else the lightest hidden one.
std::optional<Diagnosis> diagnose(const Subject& subject, const Inspector& inspector,
                                  const GradeRequest& request, const AssignmentResult& result) {
    const Case* chosen = nullptr;
    for (std::size_t i = 0; i < result.cases.size(); ++i) {
        const CaseResult& c = result.cases[i];
        if (c.counted && c.status == CaseStatus::crashed &&
            (chosen == nullptr || (chosen->hidden && !c.hidden))) {
            chosen = &subject.assignment.cases[i];
        }
    }
    if (chosen == nullptr) return {};
    Cache& cache = subject.context.cache;
    const Digest key =
        digest_of("diagnosis", inspector.key(), chosen->name, case_digest(subject.assignment, *chosen));
    if (auto known = cache.get_record<std::optional<Diagnosis>>(key)) return *known;
    if (request.progress) request.progress(subject.assignment.title + ": looking into a crash");
    try {
        auto diagnosis = diagnose_crash(subject, *chosen);
        cache.put_record(key, diagnosis);
        return diagnosis;
    } catch (const GraderError&) {
        return {};
    }
}

}  // namespace

void mark(const Subject& subject, const GradeRequest& request, AssignmentResult& result) {
    const Assignment& assignment = subject.assignment;
    BuildContext& context = subject.context;
    if (request.progress) request.progress(assignment.title + ": compiling");
    Inspector inspector(subject, !result.partial);
    const Inspection& inspection = inspector.inspection();
    if (inspection.errors.empty()) {
        const LazyProgram program = inspector.program();
        const auto cases = [&] { run_cases(context, assignment, program, result, request); };
        if (result.partial || inspection.findings) {
            cases();
        } else {
            context.pool.all({[&] { inspector.judge(); }, cases});
        }
    }
    inspector.remember();
    for (const auto& file : inspector.files()) result.files.push_back(one_line(file, 1000));
    result.source_hash = inspector.source_hash();
    if (!inspection.errors.empty()) {
        result.status = AssignmentStatus::compile_error;
        result.message = inspection.errors;
        return;
    }

    result.status = AssignmentStatus::graded;
    append(result.notes, inspection.notes);
    const Strings score_notes =
        retry_unoptimised(subject, inspector, request, result, score_cases(assignment, result));
    append(result.notes, score_notes);
    if (!inspection.doubt.empty()) {
        result.notes.push_back(inspection.doubt);
        if (result.case_score < result.max_score) result.flags.push_back(Flag::ambiguous_library);
    }
    if (!result.partial) {
        append(result.notes, inspection.findings->notes);
        result.rules = inspection.findings->rules;
        for (std::size_t i = 0; i < result.rules.size(); ++i)
            result.rules[i].cost = assignment.rules[i].deduction;
        for (auto& test : result.cases) {
            if (test.status == CaseStatus::passed) test.output.clear();
        }
    }
    if (assignment.withheld_cases > 0 && !result.partial) {
        result.notes.push_back(cat("This is the score on the public cases. ",
                                   plural(static_cast<std::size_t>(assignment.withheld_cases), "hidden case"),
                                   " will also count."));
    }
    const auto unreadable = [](const CaseResult& c) {
        return c.counted && c.status == CaseStatus::bad_output;
    };
    if (std::any_of(result.cases.begin(), result.cases.end(), unreadable))
        result.flags.push_back(Flag::unreadable_output);
    if (request.diagnose && !has_passed(request.deadline))
        result.diagnosis = diagnose(subject, inspector, request, result);
}

}  // namespace pg::inline grading
