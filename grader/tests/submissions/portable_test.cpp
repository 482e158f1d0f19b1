#include "tests/support/bench.hpp"

namespace pg::test {
namespace {

/// Each case's name, and whether it passed. How a wrong program fails may depend on the library.
std::string verdicts(const std::string& grader, const fs::path& course, const std::string& assignment,
                     const fs::path& submission, const std::string& compiler) {
    const Finished graded = run({grader, "grade", submission.string(), "--assignment", assignment, "--format",
                                 "json", "--compiler", compiler, "--cache", shared_cache().string()},
                                course);
    REQUIRE_MESSAGE(graded.code == 0, graded.out, graded.err);
    const Json result = Json::parse(graded.out);
    std::string text;
    for (const auto& c : result.at("assignments").items().at(0).at("cases").items())
        text +=
            cat(c.at("name").as_string(), c.at("status").as_string() == "passed" ? " passed\n" : " failed\n");
    return text;
}

TEST_CASE("the portable program gives every specimen the same case results" *
          doctest::test_suite("portable") * doctest::skip()) {
    const std::string portable =
        (fs::path(program()).parent_path() / "portable/puzzlegrade-student").string();
    const TempFolder project0;
    REQUIRE(puzzlegrade({"init", "--example", "project0", project0.path().string()}).code == 0);
    int compared = 0;
    for (const fs::path& course : {fs::current_path(), project0.path()}) {
        const fs::path specimens = course / "reference/specimens";
        for (const auto& entry : fs::recursive_directory_iterator(specimens)) {
            if (entry.path().filename() != "expect.yaml") continue;
            INFO(entry.path().string());
            const std::string assignment = entry.path().lexically_relative(specimens).begin()->string();
            const TempFolder files;
            write_tree(files.path(), submission_files(entry.path().parent_path()));
            CHECK(verdicts(portable, course, assignment, files.path(), "clang++") ==
                  verdicts(program(), course, assignment, files.path(), "g++"));
            ++compared;
        }
    }
    CHECK(compared > 40);
}

}  // namespace
}  // namespace pg::test
