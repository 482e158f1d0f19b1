// Runs the zip's own two scripts, in a temporary folder that is laid out as /autograder is.

#include <unistd.h>

#include "tests/ship/fixtures.hpp"

namespace pg::test {
namespace {

class Container {
public:
    Container(const fs::path& course, const Strings& options = {}) {
        fs::permissions(root(), fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
        Strings command{program(), "export", "gradescope", "--out", (root() / "autograder.zip").string()};
        append(command, options);
        succeed(command, course);
        succeed({"unzip", "-q", "autograder.zip", "-d", "source"}, root());
        fs::remove(root() / "autograder.zip");
        borrow_build(root() / "source");
        succeed({(root() / "source/setup.sh").string()}, "/", quick_build());
        fs::copy_file(root() / "source/run_autograder", root() / "run_autograder");
        fs::create_directories(root() / "results");
        fs::create_directories(root() / "submission");
    }

    const fs::path& root() const { return folder_.path(); }
    Json results() const { return Json::parse(slurp(root() / "results/results.json")); }
    Json grade(const Strings& environment = {}) const {
        succeed({"./run_autograder"}, root(), environment);
        return results();
    }
    void replace_grader(const std::string& script) const {
        write_file(root() / "source/build/puzzlegrade-student", "#!/bin/sh\n" + script);
    }

private:
    TempFolder folder_;
};

TEST_CASE("the exported zip gives right solutions full marks, with Landlock and without") {
    const Container container(".");
    copy_tree("reference/specimens/summation/right/column-by-column", container.root() / "submission");
    copy_tree("reference/specimens/tiles/right/rows-of-tiles", container.root() / "submission");
    for (const Strings& environment : {Strings{}, Strings{"PUZZLEGRADE_NO_LANDLOCK=1"}}) {
        const Json results = container.grade(environment);
        CHECK_MESSAGE(results.at("score").as_number() == 200, results.dump());
        std::set<std::string> visibilities;
        for (const auto& test : results.at("tests").items())
            visibilities.insert(test.at("visibility").as_string());
        CHECK(visibilities == std::set<std::string>{"visible", "after_published"});
    }
}

// Only root can run student code as another user.
TEST_CASE("without Landlock, student code still reaches neither cases nor results" *
          doctest::skip(geteuid() != 0)) {
    const Container container(tiny_course(), {"--assignment", "tiles", "--show-hidden", "visible"});
    write_file(container.root() / "open.txt", "readable");
    const auto attempt = [&](const char* path) {
        return cat("    std::cout << \"", path, "\" << (std::ifstream(\"", (container.root() / path).string(),
                   "\") ? \" is open\\n\" : \" is closed\\n\");\n");
    };
    write_file(
        container.root() / "submission/hmwk4.cc",
        cat("#include <fstream>\n#include <iostream>\nint main() {\n", attempt("open.txt"),
            attempt("source/testcases/tiles/hidden/basics.yaml"), attempt("results/results.json"), "}\n"));
    const std::string results = container.grade({"PUZZLEGRADE_NO_LANDLOCK=1"}).dump();
    CHECK_CONTAINS(results, "open.txt is open");
    CHECK_CONTAINS(results, "basics.yaml is closed");
    CHECK_CONTAINS(results, "results.json is closed");
    CHECK_FALSE(contains(results, "after_published"));
}

TEST_CASE("a grader that is killed or fails leaves valid results that are no grade") {
    const Container container(tiny_course());
    container.replace_grader("cp results/results.json early.json; echo '{\"score\": '; kill -KILL $$");
    const Json results = container.grade();
    const Json early = Json::parse(slurp(container.root() / "early.json"));
    for (const Json* file : {&early, &results}) {
        CHECK(file->find("score") == nullptr);
        CHECK_CONTAINS(file->at("output").as_string(), "This is not a grade");
    }
}

TEST_CASE("the grader's deadline falls before Gradescope's") {
    const Container container(tiny_course(), {"--minutes", "20"});
    container.replace_grader("echo \"{\\\"output\\\": \\\"$*\\\"}\"");
    CHECK_CONTAINS(container.grade().at("output").as_string(), "--deadline 1110 ");
}

TEST_CASE("at the deadline the rest is not run, and the report says so") {
    const TempFolder work;
    copy_tree("reference/specimens/summation/right/column-by-column", work.path());
    write_file(work.path() / "puzzleSolver.cpp", slurp(work.path() / "puzzleSolver.cpp") +
                                                     "#include <unistd.h>\nint delay = usleep(500000);\n");
    const Result result =
        result_from_json(succeed({program(), "grade", work.path().string(), "--assignment", "summation",
                                  "--format", "json", "-j", "1", "--no-cache", "--deadline", "2"}));
    const AssignmentResult& graded = result.assignments.at(0);
    CHECK(graded.status == AssignmentStatus::graded);
    CHECK(graded.cases.back().message == unstarted_outcome().message);
    CHECK_CONTAINS(join(graded.notes, "\n"), "this score may be too low");
}

TEST_CASE("a slow assignment leaves the other its share of the time, and then gets the rest") {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point end = Clock::now() + std::chrono::seconds(4);
    std::vector<AssignmentResult> results(2);
    Strings turns;
    grade_by_deadline(end, results, [&](std::size_t index, Deadline deadline) {
        turns.push_back(cat(index, deadline == end ? " until the end" : " for a share"));
        AssignmentResult result;
        if (turns.size() > 1) return result;
        std::this_thread::sleep_until(*deadline);
        static_cast<Outcome&>(result.cases.emplace_back()) = unstarted_outcome();
        return result;
    });
    CHECK(join(turns, ", ") == "0 for a share, 1 until the end, 0 until the end");
    CHECK(results[0].notes.empty());
}

}  // namespace
}  // namespace pg::test
