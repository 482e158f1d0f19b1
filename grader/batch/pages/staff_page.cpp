#include <set>

#include "batch/pages/parts.hpp"

namespace pg::inline batch {

std::string render_staff_page(const Standing& standing, const StudentRecord& record, const Result& result) {
    Html body = tag("header.line", tag("h1", describe(standing.student)),
                    tag("span.grow", flag_chips(standing.flags)),
                    tag("nav", hyperlink("../../index.html", "Class report"),
                        hyperlink("feedback.html", "Feedback"), hyperlink("result.json", "result.json")));
    body += tag("p.quiet", "For staff only: this page shows the hidden cases.");
    for (const auto& concern : standing.concerns) {
        body += tag("section", tag("h2.warn", concern_words(concern.kind)), concern_details(concern, ""));
    }
    body += html_sections(result);
    std::set<std::string> shown;
    for (const auto& assignment : result.assignments) {
        for (const auto& source : record.find(assignment.name)->sources) {
            if (!shown.insert(source.path).second) continue;
            body += tag("section.whole", tag("h2", source.path),
                        source_listing({source.path, 1, 0, lines(source.text)}, true));
        }
    }
    return html_page(describe(standing.student), tag("main.wide", body), staff_style);
}

}  // namespace pg::inline batch
