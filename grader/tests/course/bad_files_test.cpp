// Each file in bad/ is a config.yaml or a case file, as its name starts. Its `#> ` lines are the messages
// that it must get, and no others.

#include "tests/support/support.hpp"

namespace pg::test {
namespace {

Strings expected_messages(const std::string& text) {
    Strings messages;
    for (const auto& line : lines(text)) {
        if (line.starts_with("#> ")) messages.push_back(line.substr(3));
    }
    return messages;
}

/// With the path of the bad file taken out of each.
Strings messages_for(const std::string& role, const std::string& text) {
    const TempFolder course;
    const std::string bad = role == "config" ? "config.yaml" : cat("testcases/", role, "/bad.yaml");
    write_tree(course.path(),
               {{"testcases/summation/good.yaml", "- puzzle: A + A = B"},
                {"testcases/tiles/good.yaml", "- puzzle: abcd abcd abcd abcd abcd abcd abcd abcd abcd"},
                {"config.yaml", "assignments: {summation: {}, tiles: {}}"}});
    write_file(course.path() / bad, text);
    const std::string report = input_error([&] { load_course(course.path(), all_kinds()); });
    return lines(replace_all(replace_all(report, course.path().string() + "/", ""), bad + ":", ""));
}

TEST_CASE("each bad file gets its messages, with line and column") {
    int files = 0;
    for (const auto& entry : fs::directory_iterator("grader/tests/course/bad")) {
        const std::string name = entry.path().filename().string();
        CAPTURE(name);
        const std::string text = slurp(entry.path());
        CHECK(join(messages_for(split(name, '-')[0], text), "\n") == join(expected_messages(text), "\n"));
        ++files;
    }
    CHECK(files > 10);
}

TEST_CASE("a case file that would be passed over is reported") {
    const TempFolder course;
    write_tree(course.path(), {{"config.yaml", "assignments: {summation: {}}"},
                               {"testcases/summation/a.yaml", "- puzzle: A + A = B"},
                               {"testcases/summation/b.yaml.txt", "- puzzle: A + B = C"}});
    CHECK_CONTAINS(input_error([&] { load_course(course.path(), all_kinds()); }),
                   "b.yaml.txt: this would not be read");
}

TEST_CASE("a program without a solver needs each answer") {
    const TempFolder course;
    write_tree(course.path(), {{"config.yaml", "assignments: {summation: {}}"},
                               {"testcases/summation/a.yaml", "- puzzle: A + A = B"}});
    CHECK_CONTAINS(input_error([&] { load_course(course.path(), all_kinds(false)); }),
                   "a.yaml:1:11: this program has no solver");
}

}  // namespace
}  // namespace pg::test
