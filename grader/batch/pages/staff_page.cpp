#include <set>

#include "batch/pages/parts.hpp"

namespace pg::inline batch {

std::string render_staff_page(const StudentSummary& summary, const StudentRecord& record,
                              const Result& result) {
    Html body =
        tag("header.line", tag("h1", describe(summary.student)), tag("span.grow", flag_chips(summary.flags)),
            tag("nav", hyperlink("../../index.html", "Class report"), hyperlink("feedback.html", "Feedback"),
                hyperlink("result.json", "result.json")));
    body += tag("p.quiet", "For staff only: this page shows the hidden cases.");
    for (const auto& item : summary.queue) {
        body += tag("section", tag("h2.warn", queue_words(item.kind)), queue_item_details(item, ""));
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
    return html_page(describe(summary.student), tag("main.wide", body), staff_style);
}

}  // namespace pg::inline batch
