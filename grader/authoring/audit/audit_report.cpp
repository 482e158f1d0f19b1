#include "authoring/audit/audit_report.hpp"

#include "authoring/course_writer.hpp"
#include "authoring/lint.hpp"
#include "report/findings.hpp"

namespace pg::inline authoring {
namespace {

std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(text.size(), width), ' ');
    return text;
}

std::string some_of(Strings names, Detail detail) {
    constexpr std::size_t shown = 2;
    if (detail == Detail::full || names.size() <= shown + 1) return join(names, ", ");
    const std::size_t more = names.size() - shown;
    names.resize(shown);
    return cat(join(names, ", "), " and ", more, " more");
}

std::string remark_on(const Trial& trial, Detail detail) {
    const AssignmentResult& result = trial.result;
    if (result.status != AssignmentStatus::graded) return replace_all(name_of(result.status), "_", " ");
    if (trial.subject.expectation == Expectation::nothing) return "";
    if (trial.search) {
        const std::size_t tried = trial.search->tried;
        return trial.search->exposing ? cat("passes every case, but fails generated puzzle ", tried)
                                      : cat("passes every case, and ", plural(tried, "generated puzzle"));
    }
    const auto failed = catching_cases(result);
    Strings names;
    for (const auto& rule : result.rules) {
        if (rule.status == RuleStatus::failed) names.push_back(cat("the rule '", name_of(rule.rule), "'"));
    }
    for (const CaseResult* c : failed) names.push_back(c->name);
    if (!names.empty()) {
        const bool unseen =
            names.size() == failed.size() &&
            std::all_of(failed.begin(), failed.end(), [](const auto* c) { return c->hidden; });
        return cat("caught by ", some_of(names, detail), unseen ? " (hidden only)" : "");
    }
    const CaseResult* slowest = slowest_case(result);
    if (slowest == nullptr) return "";
    return cat("uses at most ", fixed(100 * (slowest->cpu / slowest->time_limit), 0), "% of a time limit");
}

std::string trial_table(const AssignmentAudit& part, Detail detail) {
    std::size_t width = 0;
    for (const auto& trial : part.trials) width = std::max(width, trial.subject.label.size());
    std::string text = cat(one_line(part.assignment->title), " (", count_cases(*part.assignment), ")\n");
    for (const auto& trial : part.trials) {
        const std::string score = trial.result.score ? fixed(*trial.result.score, 1) : "-";
        const std::string row = cat(
            trial.faults.empty() ? "✓ " : "✗ ", padded(trial.subject.label, width + 2),
            padded("", 5 - std::min<std::size_t>(5, score.size())), score, "  ", remark_on(trial, detail));
        text += cat("  ", trim(row), "\n");
    }
    return text;
}

std::string case_table(const AssignmentAudit& part) {
    std::map<std::string, Strings> caught;
    for (const auto& trial : part.trials) {
        if (trial.subject.expectation != Expectation::wrong) continue;
        for (const CaseResult* c : catching_cases(trial.result))
            caught[c->name].push_back(trial.subject.label);
    }
    std::string text = "\n  What each case catches:\n";
    for (const auto& c : part.assignment->cases) {
        const Strings& mistakes = caught[c.name];
        text += cat("    ", c.name, ": ", mistakes.empty() ? "nothing" : join(mistakes, ", "), "\n");
    }
    return text;
}

std::string proposal(const SearchResult& search, const Assignment& assignment) {
    if (!search.exposing) {
        return cat("  It passes ", plural(search.tried, "generated puzzle"),
                   " too. Search on with --puzzles, --seconds or --seed, or file it under right/.\n");
    }
    return cat("  It fails this case (", status_words(search.outcome.status), "): ", search.outcome.message,
               "\n  Paste it under 'cases:' in a file of ", one_line(assignment.case_folder.string()),
               ":\n\n", write_case(*search.exposing));
}

std::string fault_section(const Trial& trial, const Assignment& assignment) {
    std::string text = "\n";
    for (const auto& fault : trial.faults)
        text += cat(assignment.name, ": ", trial.subject.label, " ", fault, "\n");
    if (!trial.subject.about.empty()) text += cat("  ", trial.subject.about, "\n");
    return trial.search ? text + proposal(*trial.search, assignment) : text;
}

}  // namespace

std::string render_audit(const Audit& audit, Detail detail) {
    Strings tables;
    std::string faults;
    std::size_t total = 0;
    for (const auto& part : audit) {
        tables.push_back(trial_table(part, detail) + (detail == Detail::full ? case_table(part) : ""));
        total += part.trials.size();
        for (const auto& trial : part.trials) {
            if (!trial.faults.empty()) faults += fault_section(trial, *part.assignment);
        }
    }
    const std::size_t faulty = count_faulty(audit);
    return cat(join(tables, "\n"), faults, "\n", faulty == 0 ? "The audit passed" : "The audit failed", ": ",
               plural(total, "solution"), " graded, ", faulty, " with a fault.\n");
}

}  // namespace pg::inline authoring
