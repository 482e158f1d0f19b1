#include "course/config.hpp"

#include "util/encoding.hpp"
#include "util/yaml_fields.hpp"

namespace pg::inline course {
namespace {

template <class T>
void take(T& setting, std::optional<T> value) {
    if (value) setting = std::move(*value);
}

/// Flags may be a list, or one line as for a shell.
void take_flags(Strings& flags, const YamlFields& fields, std::string_view key) {
    const YamlNode* node = fields.find(key);
    take(flags,
         node != nullptr && node->type == YamlNode::Type::scalar ? words(node->text) : fields.texts(key));
}

CompilerSetting read_compiler(const YamlNode* node, Problems& problems) {
    const YamlFields fields(node, {"command", "flags", "fallback_flags", "time_limit", "memory_limit"},
                            problems);
    CompilerSetting compiler;
    take(compiler.command, fields.text("command"));
    take_flags(compiler.flags, fields, "flags");
    take_flags(compiler.fallback_flags, fields, "fallback_flags");
    take(compiler.time_limit, fields.duration("time_limit"));
    take(compiler.memory_limit, fields.size("memory_limit"));
    return compiler;
}

std::vector<RuleSetting> read_rules(const YamlNode* node, const PuzzleKind& kind, Problems& problems) {
    const YamlFields all(node, names_of<Rule>(), problems);
    std::vector<RuleSetting> rules;
    for (const char* name : enum_names(Rule{})) {
        if (all.find(name) == nullptr) continue;
        RuleSetting setting;
        setting.rule = *parse_enum<Rule>(name);
        Strings keys{"deduction"};
        if (setting.rule == Rule::forbidden) keys.emplace_back("functions");
        if (setting.rule == Rule::header_comment) keys.emplace_back("starter");
        const YamlFields fields(all.find(name), keys, problems);
        if (fields.find("deduction") == nullptr) {
            problems.add(all.place(name),
                         cat("the rule '", name, "' needs its cost, as in {deduction: 10}."));
        }
        if ((setting.rule == Rule::recursion || setting.rule == Rule::forbidden) &&
            kind.small_probes.empty()) {
            problems.add(all.place(name),
                         cat("the rule '", name, "' cannot be judged for ", kind.name, ". Remove it."));
        }
        take(setting.deduction, fields.number("deduction", 0, 10000));
        take(setting.starter, fields.text("starter"));
        for (const auto& function : fields.texts("functions").value_or(Strings{})) {
            setting.functions.push_back(replace_all(split(function, ':').back(), "()", ""));
        }
        if (setting.rule == Rule::forbidden && setting.functions.empty()) {
            problems.add(all.place(name),
                         "the rule 'forbidden' needs names, as in 'functions: [next_permutation]'.");
        }
        rules.push_back(std::move(setting));
    }
    return rules;
}

std::map<int, Seconds> read_size_limits(const YamlNode* node, Problems& problems) {
    std::map<int, Seconds> limits;
    if (node == nullptr) return limits;
    Strings sizes;
    for (const auto& key : node->keys) sizes.push_back(key.text);
    if (node->type == YamlNode::Type::scalar || node->type == YamlNode::Type::list || sizes.size() > 100) {
        problems.add(node->place,
                     "'time_limit_up_to_size' must map up to 100 sizes to times, as in {4: 5 s, 8: 15 s}.");
        return limits;
    }
    const YamlFields fields(node, sizes, problems);
    for (const auto& key : node->keys) {
        if (key.text.empty() || key.text.size() > 3 ||
            !std::all_of(key.text.begin(), key.text.end(), is_digit)) {
            problems.add(key.place,
                         cat("'", one_line(key.text), "' is not a size. Write a count of letters or tiles."));
        } else if (const auto limit = fields.duration(key.text)) {
            limits[std::stoi(key.text)] = *limit;
        }
    }
    return limits;
}

bool is_plain_name(const std::string& name) {
    return !name.empty() &&
           std::all_of(name.begin(), name.end(), [](char c) { return is_word_char(c) || c == '-'; });
}

std::vector<ManualItem> read_manual(const YamlNode* node, Problems& problems) {
    if (node == nullptr) return {};
    if (node->type != YamlNode::Type::map || node->keys.size() > 20) {
        problems.add(node->place, "'manual' must map up to 20 items to their points, as in {style: 15}.");
        return {};
    }
    Strings names;
    for (const auto& key : node->keys) names.push_back(key.text);
    const YamlFields fields(node, names, problems);
    std::vector<ManualItem> items;
    for (const auto& key : node->keys) {
        if (!is_plain_name(key.text) ||
            has(Strings{"id", "name", "comment", "assignment"}, lower(key.text))) {
            problems.add(key.place,
                         "an item's name may hold only letters, digits, '-' and '_', and may not be id, "
                         "name, comment or assignment.");
        }
        items.push_back({key.text, fields.number(key.text, 0.01, 10000).value_or(0)});
    }
    return items;
}

void read_scoring(Assignment& assignment, const YamlFields& fields, Problems& problems) {
    take(assignment.points, fields.number("points", 0.01, 10000));
    take(assignment.solvable_share, fields.number("solvable_share", 0, 1));
    const YamlFields speed(fields.find("speed"), {"points", "time_limit"}, problems);
    take(assignment.speed_points, speed.number("points", 0, assignment.points));
    take(assignment.speed_time_limit, speed.duration("time_limit"));
    const YamlFields fallback(fields.find("fallback"), {"size", "factor"}, problems);
    if (fields.find("fallback") != nullptr && fallback.find("size") == nullptr) {
        problems.add(fields.place("fallback"), "'fallback' needs the size of its puzzles, as in {size: 4}.");
    }
    take(assignment.fallback_size, fallback.whole("size", 1, 100));
    take(assignment.fallback_factor, fallback.number("factor", 0, 1));
}

/// Backslashes are read as Windows means them.
fs::path typed_path(const std::string& text) {
    return fs::path(replace_all(text, "\\", "/")).lexically_normal();
}

void read_paths(Assignment& assignment, const YamlFields& fields, const fs::path& folder,
                Problems& problems) {
    assignment.entry = fields.text("entry").value_or(std::string(assignment.kind->default_entry));
    if (assignment.entry.empty() || assignment.entry.starts_with('.') || contains(assignment.entry, "/")) {
        problems.add(fields.place("entry"), "'entry' must be a file's name, without a folder.");
    }
    const auto in_course = [&](const std::string& text) {
        return (folder / typed_path(text)).lexically_normal();
    };
    assignment.case_folder = in_course(fields.text("cases").value_or("testcases/" + assignment.name));
    if (const auto starter = fields.text("starter")) assignment.starter = in_course(*starter);
    assignment.withheld_cases = fields.whole("withheld_cases", 0, 1000000).value_or(0);
    const auto files = fields.texts("case_files");
    if (!files) return;
    assignment.case_files.emplace();
    for (const auto& file : *files) {
        if (is_within("cases" / typed_path(file), "cases")) {
            assignment.case_files->push_back(typed_path(file).generic_string());
        } else {
            problems.add(fields.place("case_files"),
                         cat("'", one_line(file), "' must lie below the folder of cases."));
        }
    }
}

std::optional<Assignment> read_assignment(const YamlNode& key, const YamlNode& node, const fs::path& folder,
                                          Problems& problems) {
    const YamlFields fields(
        &node,
        {"title", "puzzle", "entry", "cases", "case_files", "withheld_cases", "starter", "points",
         "time_limit", "time_limit_up_to_size", "memory_limit", "stack_limit", "output_limit",
         "solvable_share", "speed", "fallback", "rules", "manual", "late"},
        problems);
    Assignment assignment;
    assignment.name = key.text;
    if (!is_plain_name(key.text)) {
        problems.add(key.place, "an assignment's name may hold only letters, digits, '-' and '_'.");
        return {};
    }
    const std::string kind = fields.text("puzzle").value_or(key.text);
    assignment.kind = find_puzzle_kind(kind);
    if (assignment.kind == nullptr) {
        problems.add(fields.find("puzzle") != nullptr ? fields.place("puzzle") : key.place,
                     cat("there is no puzzle '", one_line(kind), "'. ", suggest(kind, puzzle_kind_names())));
        return {};
    }
    assignment.title = fields.text("title").value_or(key.text);
    read_paths(assignment, fields, folder, problems);
    take(assignment.time_limit, fields.duration("time_limit"));
    assignment.time_limit_up_to_size = read_size_limits(fields.find("time_limit_up_to_size"), problems);
    take(assignment.memory_limit, fields.size("memory_limit"));
    take(assignment.stack_limit, fields.size("stack_limit"));
    take(assignment.output_limit, fields.size("output_limit"));
    read_scoring(assignment, fields, problems);
    assignment.rules = read_rules(fields.find("rules"), *assignment.kind, problems);
    assignment.manual = read_manual(fields.find("manual"), problems);
    if (const YamlNode* late = fields.find("late")) assignment.late = *late;
    return assignment;
}

}  // namespace

void check_format(const YamlFields& fields, Problems& problems) {
    if (fields.whole("format", 1, 1000).value_or(1) <= course_format) return;
    problems.add(fields.place("format"), "this file is in a newer format. Upgrade puzzlegrade.");
}

Course read_config(const fs::path& folder, Problems& problems) {
    Course course;
    course.folder = folder;
    const fs::path file = (folder / "config.yaml").lexically_normal();
    if (std::error_code error; !fs::exists(file, error) && !error) {
        problems.add({file.string()},
                     "no such file. Run this in a course's folder, or name one with --course.");
        return course;
    }
    const auto root = load_yaml(file, problems);
    if (!root) return course;

    const YamlFields fields(&*root, {"format", "compiler", "cache_limit", "assignments"}, problems);
    check_format(fields, problems);
    course.compiler = read_compiler(fields.find("compiler"), problems);
    take(course.cache_limit, fields.size("cache_limit"));

    const YamlNode* assignments = fields.find("assignments");
    if (assignments == nullptr || assignments->keys.empty()) {
        problems.add(fields.place("assignments"),
                     "'assignments' must map at least one name, such as 'summation:', to its settings.");
        return course;
    }
    for (std::size_t i = 0; i < assignments->keys.size(); ++i) {
        if (auto assignment =
                read_assignment(assignments->keys[i], assignments->items[i], folder, problems)) {
            course.assignments.push_back(std::move(*assignment));
        }
    }
    return course;
}

}  // namespace pg::inline course
