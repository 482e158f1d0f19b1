#include "report/html.hpp"

#include "util/encoding.hpp"

namespace pg::inline report {

const std::string_view page_style =
#include "report/embedded/page.css.inc"
    ;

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

Html numbered_lines(const Strings& lines, int first, int marked, const std::string& anchor) {
    Html listing;
    int number = first;
    for (const auto& line : lines) {
        std::vector<Html::Attribute> attributes{{"data-line", cat(number)}};
        if (!anchor.empty()) attributes.push_back({"id", cat(anchor, number)});
        listing += Html::element(number == marked ? "span.marked" : "span", attributes, line + "\n");
        ++number;
    }
    return tag("pre.source", listing);
}

}  // namespace pg::inline report
