#include "batch/pages/parts.hpp"

namespace pg::inline batch {

Html queue_section(const ClassResults& results) {
    std::map<ConcernKind, Html> by_kind;
    for (const auto& standing : results.standings) {
        const std::string page = student_address(standing.student.id);
        for (const auto& concern : standing.concerns) {
            const Html heading =
                tag("summary", tag("b", describe(standing.student)), " ",
                    concern.assignment.empty() ? Html() : tag("span.chip", concern.assignment),
                    tag("span.quiet", concern.summary));
            by_kind[concern.kind] += tag("details.concern", heading, concern_details(concern, page),
                                         tag("p", hyperlink(page, "The full result and source")));
        }
    }
    Html content;
    std::size_t total = 0;
    for (const auto& [kind, count] : results.open_concerns()) {
        total += count;
        // A long list starts folded, so that it does not bury the rest of the page.
        std::vector<Html::Attribute> attributes;
        if (count <= 8) attributes.push_back({"open", ""});
        Html group = tag("summary", tag("b.warn", concern_words(kind)), cat(" (", count, ")"));
        content += Html::element("details.kind", attributes, group += by_kind[kind]);
    }
    content += tag("p.small",
                   total == 0 ? "Nothing is waiting." : cat("Decisions go in ", results.overrides_file, "."));
    return titled_section("queue", cat("Needs a person (", total, ")"), content);
}

}  // namespace pg::inline batch
