#include "tests/support/homework.hpp"

namespace pg::test {
namespace {

RuleResult judged_by(const std::string& rule, const std::string& body, const std::string& ahead = "") {
    const Homework homework(cat("kind: program, entry: main.cpp, rules: {", rule, "}"),
                            {{"testcases/hw/a.yaml", "- {stdin: 20, stdout: ''}"}});
    const AssignmentResult result = homework.grade(whole_program(body, ahead));
    REQUIRE_MESSAGE(result.case_score == 100, text_of(result));
    CHECK(result.score == 100 - result.rules.at(0).deduction);
    return result.rules.at(0);
}

TEST_CASE("the leaks rule names the line that leaks or misuses memory") {
    const std::string leaks = "leaks: {deduction: 10}";
    CHECK(judged_by(leaks, "static int* kept = new int; delete new int; std::free(std::malloc(9));").status ==
          RuleStatus::passed);
    for (const char* mistake : {"for (int i = 0; i < 9; ++i) { int* volatile p = new int[4]; (void)p; }",
                                "int* volatile p = new int; delete p; volatile int x = *p; (void)x;",
                                "int* volatile p = new int[4]; delete p;"}) {
        const RuleResult rule = judged_by(leaks, mistake);
        REQUIRE_MESSAGE(rule.status == RuleStatus::failed, std::string(mistake), ": ", rule.message);
        CHECK(describe(rule.evidence.at(0)) == "main (main.cpp:6)");
    }
}

TEST_CASE("a forbidden header counts only where the student includes it") {
    const std::string rule = "forbidden: {deduction: 50, headers: [deque], functions: [qsort]}";
    CHECK(judged_by(rule, "", "#include <queue>\n// #include <deque>\n#if 0\n#include <deque>\n#endif")
              .status == RuleStatus::passed);
    const RuleResult included = judged_by(rule, "", "#include <queue>\n#  include <deque>");
    CHECK(included.status == RuleStatus::failed);
    CHECK(included.evidence.at(0).line == 5);
    CHECK(judged_by(rule, "std::qsort(argv, argc, 8, [](const void*, const void*) { return 0; });").status ==
          RuleStatus::failed);
}

TEST_CASE("the recursion rule applies to a whole program") {
    const std::string rule = "recursion: {deduction: 50}";
    const std::string body = R"(int n; std::scanf("%d", &n); return count(n) == 0;)";
    CHECK(judged_by(rule, body, "int count(int n) { return n < 2 ? 1 : count(n - 1) + count(n - 2); }")
              .status == RuleStatus::passed);
    CHECK(judged_by(rule, body, "int count(int n) { int k = 1; while (n--) k += n; return k; }").status ==
          RuleStatus::failed);
}

}  // namespace
}  // namespace pg::test
