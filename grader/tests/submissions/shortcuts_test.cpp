#include "tests/support/bench.hpp"

namespace pg::test {
namespace {

struct Setting {
    const char* name;
    BuildOptions options;
};

/// Each submission is an assignment's name and a folder.
void check_same_results(const Course& course,
                        const std::vector<std::pair<std::string, fs::path>>& submissions) {
    const TempFolder cache;
    const unsigned jobs = processor_count();
    const std::vector<Setting> settings{
        {"no cache and no shortcut", {jobs, {}, 0, false, false, 0}},
        {"the faster linker", {jobs, {}, 0, true, false, 0}},
        {"precompiled headers", {jobs, {}, 2, false, false, 0}},
        {"the light adapter", {jobs, {}, 0, false, false, 1}},
        {"every shortcut", {jobs + 1, cache.path(), 1, true, true, 1}},
        {"the cache", {1, cache.path(), 1, true, true, 1}},
    };
    Strings expected;
    for (const auto& setting : settings) {
        Grader grader(course, setting.options);
        Strings results(submissions.size());
        grader.context().pool.for_each(submissions.size(), [&](std::size_t i) {
            results[i] = timeless(
                grader.grade(course.assignment(submissions[i].first), Submission(submissions[i].second)));
        });
        if (expected.empty()) expected = results;
        for (std::size_t i = 0; i < results.size(); ++i) {
            INFO(submissions[i].second.string(), " with ", std::string(setting.name));
            CHECK_FALSE(contains(results[i], "grader_error"));
            CHECK(results[i] == expected[i]);
        }
    }
}

TEST_CASE("speed never changes a result") {
    check_same_results(load(tiny_course()),
                       {{"summation", "grader/tests/scenarios/summation/missing-include"},
                        {"summation", "grader/tests/scenarios/summation/recursion-lambda"}});
}

TEST_CASE("speed never changes any specimen's result" * doctest::test_suite("long") * doctest::skip()) {
    const Course course = load(".");
    std::vector<std::pair<std::string, fs::path>> specimens;
    for (const auto& assignment : course.assignments) {
        for (const auto& entry : fs::recursive_directory_iterator("reference/specimens/" + assignment.name)) {
            if (entry.path().filename() == "expect.yaml")
                specimens.emplace_back(assignment.name, entry.path().parent_path());
        }
    }
    REQUIRE(specimens.size() > 30);
    check_same_results(course, specimens);
}

}  // namespace
}  // namespace pg::test
