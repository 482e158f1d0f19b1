// Runs the zip's own script, in a temporary folder that is laid out as /autograder is.

#include <unistd.h>

#include <thread>

#include "tests/ship/fixtures.hpp"
#include "tests/support/bench.hpp"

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
        // `setup.sh` builds this, which takes minutes. `make check-dist` runs it.
        fs::create_directories(root() / "source/build");
        fs::create_symlink(program(), root() / "source/build/puzzlegrade-student");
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
        const fs::path grader = root() / "source/build/puzzlegrade-student";
        fs::remove(grader);
        write_file(grader, "#!/bin/sh\n" + script);
        fs::permissions(grader, fs::perms::owner_exec, fs::perm_options::add);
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
        CHECK(file->at("score").dump() == "0");  // Gradescope rejects a file without one.
        CHECK_CONTAINS(file->at("output").as_string(), "This is not a grade");
    }
}

TEST_CASE("the grader's deadline falls before Gradescope's") {
    const Container container(tiny_course(), {"--minutes", "20"});
    container.replace_grader("echo \"{\\\"output\\\": \\\"$*\\\"}\"");
    CHECK_CONTAINS(container.grade().at("output").as_string(), "--deadline 1110 ");
}

TEST_CASE("at the deadline all that runs is ended, and the report says so") {
    // It would sleep for its whole limit of an hour, on the cases and on the rule's probes.
    const TempFolder work;
    write_tree(
        work.path(),
        {{"config.yaml",
          "assignments: {summation: {cases: c, time_limit: 60 min, rules: {recursion: {deduction: 9}}}}"},
         {"c/a.yaml", "- puzzle: A + A = B"}});
    write_tree(work.path() / "s", summation_program("std::fclose(std::fopen(\"asleep\", \"w\")); pause();"));
    const Course course = load(work.path());
    Grader grader(course, cached_in(shared_cache()));
    Sandbox& sandbox = grader.context().sandbox;
    const fs::path scratch = sandbox.scratch().path().parent_path();
    std::thread clock([&] {
        while (run({"find", scratch.string(), "-name", "asleep"}).out.empty()) std::this_thread::yield();
        sandbox.set_deadline(std::chrono::steady_clock::now());
    });
    const AssignmentResult graded = grader.grade(course.assignments[0], Submission(work.path() / "s"));
    clock.join();
    CHECK(graded.status == AssignmentStatus::graded);
    CHECK(graded.cases.at(0).skipped_for == SkipReason::deadline);
    CHECK(graded.rules.at(0).status == RuleStatus::skipped);
}

TEST_CASE("a slow assignment leaves the other its share of the time, and then gets the rest") {
    std::chrono::steady_clock::time_point now;
    const auto end = now + std::chrono::seconds(4);
    std::vector<AssignmentResult> results(2);
    Strings turns;
    const auto grade = [&](std::size_t index, Deadline deadline) {
        turns.push_back(cat(index, deadline == end ? " until the end" : " for a share"));
        AssignmentResult result;
        if (index == 1) return result;
        now = *deadline;
        static_cast<Outcome&>(result.cases.emplace_back()) = unstarted_outcome();
        return result;
    };
    grade_by_deadline(end, results, grade, [&] { return now; });
    CHECK(join(turns, ", ") == "0 for a share, 1 until the end, 0 until the end");
    CHECK_CONTAINS(results[0].notes.at(0), "this score may be too low");
    CHECK(results[1].notes.empty());
}

}  // namespace
}  // namespace pg::test
