#pragma once

#include "tests/support/bench.hpp"

namespace pg::test {

/// A course with one assignment, `hw`, whose settings are given as the inside of a YAML map.
class Homework {
public:
    Homework(const std::string& settings, const Files& files) {
        write_file(path() / "config.yaml", cat("assignments:\n  hw: {", settings, "}\n"));
        write_tree(path(), files);
    }

    const fs::path& path() const { return folder_.path(); }

    AssignmentResult grade(const Files& files, const GradeRequest& request = {.diagnose = false}) const {
        const Course course = load(path());
        const TempFolder folder;
        write_tree(folder.path(), files);
        return Grader(course, options).grade(folder.path(), request).assignments.at(0);
    }

    /// What keeps the assignment from being graded with, or "(no error)".
    std::string refusal() const {
        return input_error([&] { grade({}); });
    }

    /// Runs a command of the program in the course's folder.
    Finished command(Strings arguments) const {
        append(arguments, {"--cache", shared_cache().string()});
        return puzzlegrade(arguments, path());
    }

    BuildOptions options = cached_in(shared_cache());

private:
    TempFolder folder_;
};

inline const CaseResult& case_named(const AssignmentResult& result, const std::string& name) {
    const auto found = std::find_if(result.cases.begin(), result.cases.end(),
                                    [&](const CaseResult& c) { return c.name == name; });
    REQUIRE_MESSAGE(found != result.cases.end(), name, " is not in:\n", timeless(result));
    return *found;
}

/// The names of the cases that did not pass, in order of name.
inline std::string failures(const AssignmentResult& result) {
    if (result.status != AssignmentStatus::graded) return cat(name_of(result.status), ": ", result.message);
    std::set<std::string> names;
    for (const auto& c : result.cases) {
        if (c.status != CaseStatus::passed) names.insert(c.name);
    }
    return join(Strings(names.begin(), names.end()), " ");
}

/// All that a student's feedback is made from.
inline std::string feedback_of(const AssignmentResult& assignment) {
    Result result;
    result.assignments = {assignment};
    return to_json(conceal_hidden(result));
}

/// A whole program, `main.cpp`, that is quick to compile.
inline Files whole_program(const std::string& body, const std::string& includes = "") {
    return {{"main.cpp", tile_program(body, includes).at("hmwk4.cc")}};
}

}  // namespace pg::test
