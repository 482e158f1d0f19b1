#include "authoring/audit/subjects.hpp"

#include "util/encoding.hpp"
#include "util/yaml_fields.hpp"

namespace pg::inline authoring {
namespace {

std::vector<fs::path> subfolders(const fs::path& folder, Problems& problems) {
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (at->path().filename().string().starts_with('.')) continue;
        if (at->is_directory()) {
            found.push_back(at->path());
        } else if (!has(Strings{".md", ".txt"}, at->path().extension().string())) {
            problems.add({at->path().string()},
                         "this would not be graded. Give each specimen its own folder.");
        }
    }
    if (error) problems.add({folder.string()}, error.message());
    std::sort(found.begin(), found.end());
    return found;
}

void read_expectations(Subject& subject, Problems& problems) {
    const fs::path file = subject.folder / "expect.yaml";
    const auto root = fs::exists(file) ? load_yaml(file, problems) : std::nullopt;
    const YamlFields fields(root ? &*root : nullptr, {"about", "score", "rules"}, problems);
    subject.about = one_line(fields.text("about").value_or(""));
    subject.score = fields.number("score", 0, 100);
    if (subject.expectation == Expectation::partial && fields.find("score") == nullptr) {
        problems.add({file.string()}, "a specimen in partial/ needs its percentage, as in 'score: 90'.");
    }
    const YamlFields rules(fields.find("rules"), names_of<Rule>(), problems);
    for (const auto& name : names_of<Rule>()) {
        const auto typed = rules.text(name);
        if (!typed) continue;
        if (const auto status = parse_enum<RuleStatus>(*typed)) {
            subject.rules[*parse_enum<Rule>(name)] = *status;
        } else {
            problems.add(rules.place(name), cat("'", one_line(*typed, 40), "' is no status of a rule. ",
                                                suggest(*typed, names_of<RuleStatus>())));
        }
    }
}

}  // namespace

std::vector<Subject> find_specimens(const Course& course, const Assignment& assignment, Problems& problems) {
    const fs::path all = (course.folder / "reference/specimens").lexically_normal();
    const fs::path own = all / assignment.name;
    const fs::path folder = fs::exists(own) ? own : all / assignment.kind->name;
    std::vector<Subject> subjects;
    if (!fs::exists(folder)) return subjects;
    for (const auto& shelf : subfolders(folder, problems)) {
        const std::string verdict = shelf.filename().string();
        const auto expectation = parse_enum<Expectation>(verdict);
        if (!expectation || expectation == Expectation::nothing) {
            problems.add({shelf.string()}, "specimens are filed by what they must get. " +
                                               suggest(verdict, {"right", "wrong", "partial", "review"}));
            continue;
        }
        for (const auto& specimen : subfolders(shelf, problems)) {
            subjects.push_back(
                {one_line(cat(verdict, "/", specimen.filename().string())), specimen, *expectation});
            read_expectations(subjects.back(), problems);
        }
    }
    std::stable_sort(subjects.begin(), subjects.end(),
                     [](const Subject& a, const Subject& b) { return a.expectation < b.expectation; });
    return subjects;
}

}  // namespace pg::inline authoring
