#include "report/gradescope.hpp"
#include "report/html.hpp"
#include "report/junit.hpp"

namespace pg::inline report {
namespace {

std::string render_json(const Result& result, const ReportOptions&) { return to_json(result); }

const std::vector<std::pair<std::string, Renderer>>& all_formats() {
    static const std::vector<std::pair<std::string, Renderer>> formats{
        {"text", render_text},
        {"json", render_json},
        {"html", render_html},
        {"junit", render_junit},
        {"gradescope", render_gradescope},
    };
    return formats;
}

}  // namespace

Renderer find_renderer(std::string_view format) {
    for (const auto& [name, renderer] : all_formats()) {
        if (name == format) return renderer;
    }
    return nullptr;
}

Strings format_names() {
    Strings names;
    for (const auto& [name, renderer] : all_formats()) names.push_back(name);
    return names;
}

}  // namespace pg::inline report
