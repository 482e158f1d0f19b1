#include "batch/pages/parts.hpp"

namespace pg::inline batch {
namespace {

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        constexpr std::string_view digits = "0123456789ABCDEF";
        encoded += is_word_char(c) || c == '-' || c == '.' ? cat(c)
                                                           : cat('%', digits[byte >> 4U], digits[byte & 15U]);
    }
    return encoded;
}

}  // namespace

const std::string_view staff_style =
#include "batch/embedded/staff.css.inc"
    ;

Html hyperlink(const std::string& address, const Html& content) {
    return Html::element("a", {{"href", address}}, content);
}

std::string student_address(const StudentId& id, std::string_view file) {
    return cat("students/", percent_encoded(id.folder()), "/", file);
}

Html titled_section(const std::string& id, const std::string& title, const Html& content) {
    Html inner = tag("h2", title);
    return Html::element("section", {{"id", id}}, inner += content);
}

std::string source_anchor(const std::string& path, int line) { return cat(percent_encoded(path), "-", line); }

Html source_listing(const Excerpt& shown, bool anchored) {
    Html listing;
    int number = shown.first_line;
    for (const auto& line : shown.lines) {
        std::vector<Html::Attribute> attributes{{"data-line", cat(number)}};
        if (anchored) attributes.push_back({"id", source_anchor(shown.path, number)});
        listing +=
            Html::element(number == shown.marked_line ? "span.marked" : "span", attributes, line + "\n");
        ++number;
    }
    return tag("pre.source", listing);
}

Html queue_item_details(const QueueItem& item, const std::string& page) {
    Html details = tag("p", item.summary);
    if (!item.evidence.empty()) details += tag("pre", item.evidence);
    for (const auto& shown : item.excerpts) {
        details += tag(
            "p",
            hyperlink(cat(page, "#", source_anchor(shown.path, std::max(shown.marked_line, 1))), shown.path));
        details += source_listing(shown, false);
    }
    if (item.remedies.empty()) return details;
    Html remedies;
    for (const auto& remedy : item.remedies) remedies += tag("pre", remedy);
    details += tag("p.quiet", "To settle it, paste one of these into the overrides, and give a reason:");
    return details += tag("div.remedies", remedies);
}

Html flag_chips(const Strings& flags) {
    Html chips;
    for (const auto& flag : flags) {
        chips +=
            tag(parse_enum<QueueKind>(flag) ? "span.chip.warn" : "span.chip", replace_all(flag, "_", " "));
        chips += " ";
    }
    return chips;
}

}  // namespace pg::inline batch
