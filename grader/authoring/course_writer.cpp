#include "authoring/course_writer.hpp"

#include <charconv>
#include <set>

#include "course/case_file.hpp"
#include "course/config.hpp"
#include "util/json.hpp"

namespace pg::inline authoring {
namespace {

/// Bare where every YAML reader takes it for that text, and otherwise a JSON string, which is YAML too.
std::string yaml_text(const std::string& text, std::string_view also_plain = "") {
    const auto plain = [&](char c) {
        return is_word_char(c) || has(std::string_view(" +=-./"), c) || has(also_plain, c);
    };
    const bool reserved =
        has(Strings{"true", "false", "yes", "no", "on", "off", "y", "n", "null"}, lower(text));
    const bool bare = !text.empty() && is_letter(text[0]) && text.back() != ' ' && !reserved &&
                      std::all_of(text.begin(), text.end(), plain);
    return bare ? text : Json(text).dump(false);
}

std::string yaml_list(const Strings& items) {
    Strings quoted;
    for (const auto& item : items) quoted.push_back(yaml_text(item));
    return cat("[", join(quoted, ", "), "]");
}

/// The shortest text that reads back as the same number.
std::string yaml_number(double value) {
    std::array<char, 400> buffer{};
    char* end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::fixed).ptr;
    return {buffer.data(), end};
}

std::string yaml_time(Seconds time) { return yaml_number(time.count()) + " s"; }

std::string yaml_size(Bytes size) {
    if (size.count % gib(1).count == 0) return cat(size.count / gib(1).count, " GiB");
    if (size.count % mib(1).count == 0) return cat(size.count / mib(1).count, " MiB");
    return yaml_number(static_cast<double>(size.count) / 1024) + " KiB";
}

/// A puzzle or a solution, after its key. Rows of words become a block.
std::string yaml_rows(const std::string& text) {
    Strings rows;
    for (const auto& line : lines(text)) {
        if (!trim(line).empty()) rows.push_back(join(words(line), " "));
    }
    if (rows.size() < 2) return yaml_text(join(rows, ""), ",") + "\n";
    return "|\n" + indent(join(rows, "\n"), "      ");
}

std::string write_rule(const RuleSetting& rule) {
    std::string text = cat("      ", name_of(rule.rule), ": {deduction: ", yaml_number(rule.deduction));
    if (!rule.functions.empty()) text += ", functions: " + yaml_list(rule.functions);
    if (!rule.starter.empty()) text += ", starter: " + yaml_text(rule.starter);
    return text + "}\n";
}

std::string write_assignment(const Assignment& a) {
    std::string text = cat("  ", yaml_text(a.name), ":\n");
    const auto put = [&](std::string_view key, const std::string& value) {
        text += cat("    ", key, ": ", value, "\n");
    };
    put("title", yaml_text(a.title));
    put("puzzle", std::string(a.kind->name));
    put("entry", yaml_text(a.entry));
    put("cases", "testcases/" + a.name);
    std::set<std::string> files;
    for (const auto& c : a.cases) files.insert(c.file);
    text += "    case_files:\n";
    for (const auto& file : files) text += cat("      - ", yaml_text(file), "\n");
    if (a.withheld_cases > 0) put("withheld_cases", cat(a.withheld_cases));
    put("points", yaml_number(a.points));
    put("time_limit", yaml_time(a.time_limit));
    Strings steps;
    for (const auto& [size, limit] : a.time_limit_up_to_size)
        steps.push_back(cat(size, ": ", yaml_time(limit)));
    if (!steps.empty()) put("time_limit_up_to_size", cat("{", join(steps, ", "), "}"));
    put("memory_limit", yaml_size(a.memory_limit));
    put("stack_limit", yaml_size(a.stack_limit));
    put("output_limit", yaml_size(a.output_limit));
    put("solvable_share", yaml_number(a.solvable_share));
    if (a.speed_points > 0 || a.speed_time_limit != Assignment().speed_time_limit) {
        put("speed", cat("{points: ", yaml_number(a.speed_points),
                         ", time_limit: ", yaml_time(a.speed_time_limit), "}"));
    }
    if (a.fallback_size > 0) {
        put("fallback", cat("{size: ", a.fallback_size, ", factor: ", yaml_number(a.fallback_factor), "}"));
    }
    if (!a.rules.empty()) text += "    rules:\n";
    for (const auto& rule : a.rules) text += write_rule(rule);
    return text;
}

}  // namespace

std::string write_case(const Case& c, const Assignment* assignment) {
    std::string text = cat("  - name: ", yaml_text(c.name), "\n    puzzle: ", yaml_rows(c.puzzle->text()),
                           "    solvable: ", c.answer.solvable ? "true" : "false", "\n");
    if (!c.answer.solution.empty()) text += "    solution: " + yaml_rows(c.answer.solution);
    if (c.weight != 1) text += cat("    weight: ", yaml_number(c.weight), "\n");
    if (c.delivery == Delivery::prompt) text += "    prompt: true\n";
    const bool speed = c.track == Track::speed;
    if (speed) text += "    speed: true\n";
    if (assignment != nullptr && make_case(*assignment, c.puzzle, speed).time_limit != c.time_limit) {
        text += cat("    time_limit: ", yaml_time(c.time_limit), "\n");
    }
    if (!c.tags.empty()) text += cat("    tags: ", yaml_list(c.tags), "\n");
    if (!c.hint.empty()) text += cat("    hint: ", yaml_text(c.hint, ",;'()"), "\n");
    return text;
}

std::string write_case_file(const std::vector<Case>& cases, const Assignment* assignment) {
    Strings items;
    for (const auto& c : cases) items.push_back(write_case(c, assignment));
    return "cases:\n" + join(items, "\n");
}

std::string write_config(const Course& course) {
    const CompilerSetting& compiler = course.compiler;
    std::string text = cat(
        "format: ", course_format, "\n\ncompiler:\n  command: ", yaml_text(compiler.command),
        "\n  flags: ", yaml_list(compiler.flags), "\n  fallback_flags: ", yaml_list(compiler.fallback_flags),
        "\n  time_limit: ", yaml_time(compiler.time_limit),
        "\n  memory_limit: ", yaml_size(compiler.memory_limit),
        "\n\ncache_limit: ", yaml_size(course.cache_limit), "\n\nassignments:");
    for (const auto& assignment : course.assignments) text += "\n" + write_assignment(assignment);
    return text;
}

}  // namespace pg::inline authoring
