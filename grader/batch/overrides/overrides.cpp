#include "batch/results/overrides.hpp"

#include "batch/results/folder.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"
#include "util/yaml_fields.hpp"

namespace pg::inline batch {
namespace {

Strings action_keys() {
    const auto names = enum_names(Action{});
    return {names.begin(), names.end()};
}

Strings override_keys() {
    Strings keys{"student", "assignment", "reason", "source"};
    append(keys, action_keys());
    return keys;
}

/// Reads one item of the list. Each step adds a problem for what is wrong.
class OverrideReader {
public:
    OverrideReader(const YamlNode& node, const std::vector<AssignmentOutline>& course, Problems& problems)
        : fields_(&node, override_keys(), problems), course_(course), problems_(problems) {
        read_.place = node.place;
    }

    Override read(const std::map<std::string, StudentId>& ids) {
        read_student(ids);
        read_.reason = inert(required("reason", "The student will read it."));
        read_.source = lower(fields_.text("source").value_or(""));
        if (fields_.find("source") != nullptr &&
            (read_.source.size() < 8 ||
             read_.source.find_first_not_of("0123456789abcdef") != std::string::npos)) {
            complain("source", "'source' must be 8 or more digits of the hash that the report shows.");
        }
        Strings actions = action_keys();
        std::erase_if(actions, [&](const std::string& key) { return fields_.find(key) == nullptr; });
        if (actions.size() != 1) {
            problems_.add(read_.place, cat("an override does exactly one of: ", join(action_keys(), ", "),
                                           ". Start another with '- ' for a second."));
            return read_;
        }
        read_.action = *parse_enum<Action>(actions[0]);
        if (const AssignmentOutline* assignment = find_assignment(actions[0]))
            read_action(actions[0], *assignment);
        return read_;
    }

private:
    void complain(std::string_view key, const std::string& message) {
        problems_.add(fields_.place(key), message);
    }

    std::string required(std::string_view key, std::string_view advice) {
        const YamlNode* value = fields_.find(key);
        const bool absent = value == nullptr || (value->type == YamlNode::Type::null && value->text.empty());
        const auto text = absent ? "" : fields_.text(key);
        if (text == "") complain(key, cat("'", key, "' is missing. ", advice));
        return text.value_or("");
    }

    void read_student(const std::map<std::string, StudentId>& ids) {
        const std::string typed = required("student", "It is the id in gradebook.csv.");
        if (const auto found = ids.find(lower(plain_text(typed))); found != ids.end()) {
            read_.student = found->second;
        } else if (!typed.empty()) {
            complain("student", cat("no submission has the id '", one_line(typed),
                                    "'. Use an id from gradebook.csv, or remove this override."));
        }
    }

    /// It may go unnamed where only one could be meant.
    const AssignmentOutline* find_assignment(const std::string& action) {
        const auto named = fields_.text("assignment");
        const YamlNode* value = fields_.find(action);
        const bool on_rule = read_.action == Action::waive || read_.action == Action::fail;
        const auto rule = on_rule ? parse_enum<Rule>(lower(value->text)) : std::nullopt;
        std::vector<const AssignmentOutline*> fitting;
        Strings names;
        for (const auto& outline : course_) {
            names.push_back(outline.name);
            if (named ? lower(*named) == lower(outline.name) : !rule || has(outline.rules, *rule)) {
                fitting.push_back(&outline);
            }
        }
        if (fitting.size() == 1) return fitting[0];
        complain("assignment",
                 named ? cat("there is no assignment '", one_line(*named), "'. ", suggest(*named, names))
                       : cat("'assignment' is missing. Use one of: ", join(names, ", "), "."));
        return nullptr;
    }

    void read_action(const std::string& key, const AssignmentOutline& assignment) {
        read_.assignment = assignment.name;
        const double most = assignment.max_score;
        switch (read_.action) {
        case Action::waive:
        case Action::fail: read_rule(key, assignment); break;
        case Action::entry: read_.entry = required(key, "It is a path in the submission."); break;
        case Action::adjust: read_.points = fields_.number(key, -most, most).value_or(0); break;
        case Action::score: read_.points = fields_.number(key, 0, most).value_or(0); break;
        case Action::accept:
        case Action::skip_refused:
            if (!fields_.flag(key).value_or(true))
                complain(key, cat("'", key, "' can only be true. Remove the override."));
        }
    }

    void read_rule(const std::string& key, const AssignmentOutline& assignment) {
        const auto typed = fields_.text(key);
        if (!typed) return;
        Strings names;
        for (const Rule rule : assignment.rules) names.emplace_back(name_of(rule));
        if (has(names, lower(*typed))) {
            read_.rule = *parse_enum<Rule>(lower(*typed));
        } else {
            complain(key,
                     cat(assignment.name, " has no rule '", one_line(*typed), "'. ", suggest(*typed, names)));
        }
    }

    YamlFields fields_;
    const std::vector<AssignmentOutline>& course_;
    Problems& problems_;
    Override read_;
};

/// Whether only one of the two can hold.
bool conflict(const Override& a, const Override& b) {
    const auto on_rule = [](const Override& o) {
        return o.action == Action::waive || o.action == Action::fail;
    };
    const auto on_points = [](const Override& o) {
        return o.action == Action::adjust || o.action == Action::score;
    };
    if (a.assignment != b.assignment) return false;
    if (on_rule(a) && on_rule(b)) return a.rule == b.rule;
    if (a.action == Action::adjust && b.action == Action::adjust)
        return a.points == b.points && a.reason == b.reason;
    return a.action == b.action || (on_points(a) && on_points(b));
}

}  // namespace

const std::string_view overrides_starter =
#include "batch/embedded/overrides.yaml.inc"
    ;

Digest Override::identity() const {
    return digest_of(student.text, assignment, name_of(action), name_of(rule), entry, points);
}

Overrides::Overrides(std::string_view text, const std::string& file,
                     const std::vector<AssignmentOutline>& course, const std::vector<Student>& students) {
    Problems problems;
    const auto root = parse_yaml(text, file, problems);
    problems.throw_if_any();
    const YamlFields top(&*root, {"format", "overrides"}, problems);
    if (top.number("format", 1, 1000).value_or(1) > 1) {
        throw InputError(file + " has a format that needs a newer puzzlegrade.");
    }
    const YamlNode* list = top.find("overrides");
    if (list != nullptr && list->type != YamlNode::Type::list && list->type != YamlNode::Type::null) {
        problems.add(list->place, "'overrides' must be a list: start each one with '- '.");
    }
    problems.throw_if_any();
    if (list == nullptr) return;

    std::map<std::string, StudentId> ids;
    for (const auto& student : students) ids[lower(plain_text(student.id.text))] = student.id;
    for (const auto& item : list->items) {
        const std::size_t known = problems.size();
        Override added = OverrideReader(item, course, problems).read(ids);
        if (problems.size() > known) continue;
        std::vector<Override>& earlier = by_student_[added.student];
        for (const auto& other : earlier) {
            if (!conflict(other, added)) continue;
            problems.add(added.place, cat("this repeats or contradicts the override at line ",
                                          other.place.line, ". Keep one of them."));
        }
        earlier.push_back(std::move(added));
    }
    problems.throw_if_any();
}

std::vector<const Override*> Overrides::of(const StudentId& student, std::string_view assignment) const {
    std::vector<const Override*> found;
    if (const auto list = by_student_.find(student); list != by_student_.end()) {
        for (const auto& candidate : list->second) {
            if (candidate.assignment == assignment) found.push_back(&candidate);
        }
    }
    return found;
}

GradingChoices Overrides::choices(const StudentId& student, std::string_view assignment) const {
    GradingChoices chosen;
    for (const Override* decision : of(student, assignment)) {
        if (decision->action == Action::entry) chosen.entry = decision->entry;
        if (decision->action == Action::skip_refused) chosen.skip_refused = true;
    }
    return chosen;
}

Overrides load_overrides(const fs::path& chosen, const fs::path& folder, Manifest& manifest) {
    const auto read = [&](const fs::path& file) {
        return Overrides(read_file(file, YamlLimits().size), file.string(), manifest.course,
                         manifest.everyone);
    };
    const fs::path own = folder / outputs::overrides;
    Overrides of_folder = fs::exists(own) ? read(own) : Overrides();
    std::string& remembered = manifest.history.overrides_file;
    if (!chosen.empty()) remembered = fs::weakly_canonical(fs::absolute(chosen)).string();
    if (remembered == fs::weakly_canonical(fs::absolute(own))) remembered.clear();
    if (remembered.empty()) return of_folder;

    if (!of_folder.empty()) {
        throw InputError(
            cat("both ", remembered, " and ", own.string(),
                " are files of overrides for this folder. GradeChange all of them to one, and name it with "
                "--overrides."));
    }
    if (chosen.empty() && !fs::exists(remembered)) {
        throw InputError(cat("the overrides were in ", remembered,
                             ", which is gone. Name its new place with "
                             "--overrides, or pass --overrides ",
                             shell_quote(own.string()), " to do without it."));
    }
    return read(chosen.empty() ? fs::path(remembered) : chosen);
}

}  // namespace pg::inline batch
