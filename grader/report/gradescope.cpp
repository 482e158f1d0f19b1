#include "report/gradescope.hpp"

#include "report/findings.hpp"
#include "util/record.hpp"

namespace pg::inline report {
namespace {

struct GradescopeTest {
    std::string name;
    bool passed = false;
    double score = 0;
    double max_score = 0;
    std::string output{};
    Visibility visibility = Visibility::visible;
    Strings tags{};
};

std::string case_output(const CaseResult& c, const std::optional<Diagnosis>& diagnosis) {
    if (c.status == CaseStatus::passed) {
        const bool held_back = c.points < c.max_points - 0.005;
        return held_back ? "Right, but this earns in full only once more of the solvable cases pass." : "";
    }
    std::string text;
    for (const auto* part : {&c.puzzle, &c.message, &c.detail, &c.hint}) text += indent(*part, "");
    if (diagnosis && diagnosis->case_name == c.name)
        text += cat(diagnosis->cause, "\n", describe(diagnosis->where), "\n");
    if (!c.output.empty()) text += "Your program printed:\n" + indent(c.output, "  ");
    return text;
}

std::string rule_output(const RuleResult& rule) {
    std::string text = indent(rule.message, "");
    for (const auto& evidence : rule.evidence) text += describe(evidence) + "\n";
    if (rule.status == RuleStatus::review) {
        text += cat("Nothing is deducted yet. Staff will look at this, and it could cost ",
                    decimal(rule.cost), ".\n");
    }
    return text;
}

std::vector<GradescopeTest> gradescope_tests(const AssignmentResult& a, Visibility show_hidden) {
    if (a.status != AssignmentStatus::graded) return {{"submission", false, 0, a.max_score, a.message}};
    std::vector<GradescopeTest> tests;
    for (const auto& rule : a.rules) {
        if (rule.status == RuleStatus::skipped) continue;
        tests.push_back(
            {rule_title(rule), rule.status != RuleStatus::failed, -rule.deduction, 0, rule_output(rule)});
    }
    for (const auto& c : a.cases) {
        if (!c.counted) continue;
        tests.push_back({c.name, c.status == CaseStatus::passed, c.points, c.max_points,
                         case_output(c, a.diagnosis), c.hidden ? show_hidden : Visibility::visible, c.tags});
    }
    for (const auto& change : a.adjustments)
        tests.push_back({change.what, true, change.points, 0, change.reason});
    return tests;
}

/// Students see this at once, so it counts only the public cases.
std::string gradescope_summary(const AssignmentResult& a) {
    if (a.status != AssignmentStatus::graded) return cat(a.title, ": ", indent(a.message, ""));
    std::size_t passed = 0;
    std::size_t open = 0;
    std::size_t hidden = 0;
    for (const auto& c : a.cases) {
        if (!c.counted) continue;
        ++(c.hidden ? hidden : open);
        if (!c.hidden && c.status == CaseStatus::passed) ++passed;
    }
    std::string text = cat(a.title, ": passed ", passed, " of ", plural(open, "public case"), ".",
                           hidden > 0 ? " Hidden cases count too." : "", "\n");
    for (const auto& note : a.notes) text += indent(note, "  ");
    return text;
}

Json gradescope_entry(const GradescopeTest& test, const AssignmentResult& a, const std::string& number,
                      bool scored) {
    Json entry = Json::object();
    entry.set("name", cat(a.title, ": ", test.name)).set("number", number);
    if (scored) entry.set("score", rounded(test.score, 1000)).set("max_score", rounded(test.max_score, 1000));
    entry.set("status", test.passed ? "passed" : "failed")
        .set("output", test.output)
        .set("output_format", "text");
    return entry.set("visibility", name_of(test.visibility)).set("tags", encode(test.tags));
}

}  // namespace

std::string render_gradescope(const Result& full_result, const ReportOptions& options) {
    const Result result = conceal_hidden(full_result);
    const auto is_partial = [](const AssignmentResult& a) { return a.partial; };
    const bool scored =
        result.score && std::none_of(result.assignments.begin(), result.assignments.end(), is_partial);
    std::string output = scored ? "" : "This is not a grade. Please tell the course staff.\n";
    Json tests = Json::array();
    Seconds time{0};
    for (std::size_t i = 0; i < result.assignments.size(); ++i) {
        const AssignmentResult& assignment = result.assignments[i];
        output += gradescope_summary(assignment);
        std::size_t count = 0;
        for (const auto& test : gradescope_tests(assignment, options.show_hidden)) {
            tests.push(gradescope_entry(test, assignment, cat(i + 1, ".", ++count), scored));
        }
        for (const auto& c : assignment.cases) time += c.cpu;
    }
    Json top = Json::object();
    if (scored) top.set("score", *result.score);
    top.set("execution_time", std::ceil(time.count())).set("output", output).set("output_format", "text");
    return top.set("stdout_visibility", "hidden").set("tests", std::move(tests)).dump() + "\n";
}

}  // namespace pg::inline report
