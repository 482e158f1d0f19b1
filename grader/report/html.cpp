#include "report/html.hpp"

#include "report/findings.hpp"
#include "util/encoding.hpp"

namespace pg::inline report {
namespace {

constexpr std::string_view page_style =
#include "report/embedded/page.css.inc"
    ;

Html html_block(const std::string& text) { return text.empty() ? Html() : tag("pre", text); }

Html html_failure(const CaseResult& failed) {
    Html item = tag("p", tag("b", failed.name), " ", tag("span.chip.bad", status_words(failed.status)),
                    failed.hidden ? tag("span.chip", "hidden") : Html());
    item += html_block(failed.puzzle);
    item += tag("p", failed.message);
    item += html_block(failed.detail);
    if (!failed.hint.empty()) item += tag("p.hint", "Hint: ", failed.hint);
    if (!failed.output.empty()) {
        item += tag("details", tag("summary", "What your program printed"), html_block(failed.output));
    }
    return tag("li", item);
}

Html html_groups(const AssignmentResult& assignment) {
    Html groups;
    const CaseResult* first = first_failure(assignment);
    for (const auto& group : case_groups(assignment)) {
        const bool passed = group.passed == group.total;
        const std::string skipped = group.skipped > 0 ? cat(", ", group.skipped, " skipped") : "";
        Html heading = tag(passed ? "span.mark.good" : "span.mark.bad", passed ? "✓" : "✗");
        heading += tag("span.grow", group.title);
        heading += tag("span.quiet", cat(group.passed, "/", group.total, skipped));
        if (group.failed.empty()) {
            groups += tag("div.line", heading);
            continue;
        }
        Html failures;
        for (const CaseResult* failed : group.failed) failures += html_failure(*failed);
        Html content = tag("summary.line", heading);
        content += tag("ul.failures", failures);
        std::vector<Html::Attribute> attributes;
        if (has(group.failed, first)) attributes.push_back({"open", ""});
        groups += Html::element("details", attributes, content);
    }
    return groups;
}

Html html_rule(const RuleResult& rule) {
    if (rule.status == RuleStatus::passed) {
        return tag("div.line", tag("span.mark.good", "✓"), tag("span.grow", rule_title(rule)));
    }
    const bool failed = rule.status == RuleStatus::failed;
    const bool review = rule.status == RuleStatus::review;
    Html text = tag("div", rule_title(rule));
    text += tag("div.quiet", rule.message);
    for (const auto& evidence : rule.evidence) text += tag("div", tag("code", describe(evidence)));
    const std::string effect = failed   ? "−" + decimal(rule.deduction)
                               : review ? cat("staff will decide: ", decimal(rule.cost), " points")
                                        : "not checked";
    const Html mark = failed ? tag("span.mark.bad", "✗") : tag("span.mark.warn", review ? "?" : "–");
    return tag("div.line", mark, tag("div.grow", text), tag("span.quiet", effect));
}

Html html_adjustment(const Adjustment& adjustment) {
    const std::string sign = adjustment.points > 0 ? "+" : "−";
    return tag("div.line", tag("span.mark", "•"),
               tag("div.grow", tag("div", adjustment.what), tag("div.quiet", adjustment.reason)),
               tag("span.quiet", adjustment.points == 0 ? "" : sign + decimal(std::abs(adjustment.points))));
}

Html html_case_table(const AssignmentResult& assignment) {
    Html rows =
        tag("tr", tag("th", "Case"), tag("th", "Group"), tag("th", "Result"), tag("th.number", "Points"));
    for (const auto& c : assignment.cases) {
        if (!c.counted && c.status == CaseStatus::skipped) continue;
        rows += tag("tr", tag("td", c.name), tag("td", c.group),
                    tag(c.status == CaseStatus::passed ? "td.good" : "td.bad", status_words(c.status)),
                    tag("td.number",
                        c.counted ? cat(fixed(c.points, 2), " / ", fixed(c.max_points, 2)) : "not counted"));
    }
    return tag("details.more", tag("summary", "Points for each case"), tag("table", rows));
}

Html html_assignment(const AssignmentResult& assignment) {
    Html body = tag("h2.line", tag("span.grow", assignment.title),
                    tag("span", assignment.partial ? "some cases only: no grade"
                                                   : score_words(assignment.score, assignment.max_score)));
    if (assignment.status == AssignmentStatus::compile_error) {
        body += tag("p.bad", "It does not compile.");
        body += html_block(assignment.message);
    } else if (!assignment.message.empty()) {
        body += tag("p.callout", assignment.message);
    }
    const bool ran = assignment.status == AssignmentStatus::graded;
    if (ran) {
        if (const std::string trait = shared_trait(assignment); !trait.empty())
            body += tag("p.callout", trait);
        body += html_groups(assignment);
    }
    if (const auto& diagnosis = assignment.diagnosis) {
        const std::string where = describe(diagnosis->where);
        body += tag("p.callout", cat("The crash in ", diagnosis->case_name, ": ", diagnosis->cause,
                                     where.empty() ? "" : ", in ", where));
    }
    if (ran && !assignment.rules.empty()) {
        body += tag("h3", "Rules");
        for (const auto& rule : assignment.rules) body += html_rule(rule);
    }
    if (!assignment.adjustments.empty()) body += tag("h3", "Decided by the course staff");
    for (const auto& adjustment : assignment.adjustments) body += html_adjustment(adjustment);
    if (!assignment.notes.empty()) body += tag("h3", "Notes");
    for (const auto& note : assignment.notes) body += tag("p.note", note);
    if (ran) body += html_case_table(assignment);
    if (!assignment.entry.empty()) {
        body += tag("p.small",
                    cat("Graded ", assignment.entry, " (source ", assignment.source_hash.hex.substr(0, 12),
                        ") with ", assignment.compiler, " ", join(assignment.compiler_flags, " ")));
    }
    return tag("section", body);
}

}  // namespace

Html::Html(const std::string& text) : markup_(escape_markup(text)) {}

Html Html::element(std::string_view selector, const std::vector<Attribute>& attributes, const Html& content) {
    const std::string_view name = selector.substr(0, selector.find('.'));
    Html html;
    std::string& out = html.markup_;
    out = cat("<", name);
    if (name != selector)
        out += cat(" class=\"", replace_all(selector.substr(name.size() + 1), ".", " "), "\"");
    for (const auto& [key, value] : attributes) out += cat(" ", key, "=\"", escape_markup(value), "\"");
    // A browser drops the first newline of a `pre`, so one is supplied.
    out += name == "pre" ? ">\n" : ">";
    if (name != "input") out.append(content.markup_).append("</").append(name).append(">");
    if (name == "tr" || name == "li" || name == "section" || name == "details") out += '\n';
    return html;
}

std::string html_page(const std::string& title, const Html& body, std::string_view style,
                      std::string_view script) {
    return cat("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n",
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; ",
               "style-src 'unsafe-inline'", script.empty() ? "" : "; script-src 'unsafe-inline'", "\">\n",
               tag("title", title).markup(), "\n<style>\n", page_style, style, "</style>\n</head>\n<body>\n",
               body.markup(), script.empty() ? "" : cat("\n<script>\n", script, "</script>"),
               "\n</body>\n</html>\n");
}

Html html_sections(const Result& result) {
    Html sections;
    for (const auto& assignment : result.assignments) sections += html_assignment(assignment);
    return sections;
}

std::string render_html(const Result& result, const ReportOptions& /*options*/) {
    const bool partial = std::any_of(result.assignments.begin(), result.assignments.end(),
                                     [](const auto& assignment) { return assignment.partial; });
    const bool has_total = result.assignments.size() > 1 && result.score && !partial;
    const Html heading = tag("h1.line", tag("span.grow", "Feedback"),
                             tag("span", has_total ? score_words(result.score, result.max_score) : ""));
    return html_page("Feedback", tag("main", heading, html_sections(result)));
}

}  // namespace pg::inline report
