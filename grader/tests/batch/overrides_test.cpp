#include "batch/results/overrides.hpp"

#include "tests/batch/classroom.hpp"

namespace pg::test {
namespace {

std::string override_problem(const std::string& text) {
    const std::vector<AssignmentOutline> course{{"summation", "", 100, {Rule::recursion}, {}},
                                                {"tiles", "", 100, {Rule::classes}, {}}};
    return input_error([&] { Overrides(text, "o.yaml", course, {{{"007"}, ""}}); });
}

/// The class report's first remedy that holds `action`, as a TA would paste it.
std::string offered_remedy(const Classroom& room, const std::string& action) {
    const std::string page = replace_all(room.read("out/index.html"), "&quot;", "\"");
    const std::size_t at = page.find(action);
    REQUIRE(at != std::string::npos);
    const std::size_t start = page.rfind("  - student", at);
    return page.substr(start, page.find("</pre>", at) - start);
}

TEST_CASE("a mistake in the overrides is named with its line") {
    const auto problem = [](const std::string& item) {
        return override_problem("overrides:\n- {" + item + "}\n");
    };
    CHECK(override_problem(std::string(overrides_starter)) == "(no error)");
    CHECK(override_problem("") == "(no error)");
    CHECK(problem("student: 007, waive: recursion, reason: r") == "(no error)");
    CHECK_CONTAINS(problem("student: 7, waive: recursion, reason: r"),
                   "o.yaml:2:13: no submission has the id '7'");
    CHECK_CONTAINS(problem("student: 007, waive: recursion"), "'reason' is missing");
    CHECK_CONTAINS(problem("student: 007, adjust: 5, reason: r"), "'assignment' is missing");
    CHECK_CONTAINS(problem("student: 007, assignment: tiles, waive: clases, reason: r"),
                   "Did you mean 'classes'?");
    CHECK_CONTAINS(problem("student: 007, assignment: tiles, score: 101, reason: r"), "from 0 to 100");
    CHECK_CONTAINS(problem("student: 007, waive: recursion, adjust: 1, reason: r"), "exactly one of");
    CHECK_CONTAINS(problem("student: 007, waive: recursion, reason: r, source: abc"), "8 or more digits");
    CHECK_CONTAINS(
        problem("student: 007, waive: recursion, reason: r}\n- {student: 007, fail: recursion, reason: r"),
        "contradicts the override at line 2");
    CHECK_CONTAINS(override_problem("format: 2"), "needs a newer puzzlegrade");
}

TEST_CASE("a review is settled by pasting from the report, and reopens as stale when the source changes") {
    const Classroom room;
    const Tree reviewed = scenario("summation/recursion-swaps");
    room.put(under("in/a/", reviewed));
    CHECK_CONTAINS(room.batch(), "1 review still open");
    CHECK(room.gradebook()["a"]["flags"] == "review");

    const std::string pasted = room.read("out/overrides.yaml") + offered_remedy(room, "fail: recursion");
    room.put({{"out/overrides.yaml", pasted}});
    CHECK_CONTAINS(room.attempt().err, "'reason' is missing");
    const std::string decided = pasted.substr(0, pasted.size() - 1) + " Lists <permutations>.\n";
    room.put({{"out/overrides.yaml", decided}});
    const std::string summary = room.batch();
    CHECK_CONTAINS(summary, "0 checked now");
    CHECK_CONTAINS(summary, "a, summation: 100 → 50");
    CHECK_CONTAINS(summary, "0 reviews still open");
    CHECK_CONTAINS(room.read("out/students/a/feedback.txt"), "Lists <permutations>.");
    CHECK_CONTAINS(room.read("out/students/a/feedback.html"), "Lists &lt;permutations&gt;.");

    room.put(under("in/a/", right_summation()));
    room.batch();
    CHECK_CONTAINS(room.read("out/gradebook.csv"), "a,a,50,,50,graded,overridden stale_override\n");
    CHECK(room.read("out/overrides.yaml") == decided);
}

TEST_CASE("each kind of override does what it says, and survives a regrade") {
    const Classroom room;
    room.put(under("in/waived/", scenario("summation/recursion-none")) +
             under("in/tie/good/", right_summation()) + under("in/tie/bad/", wrong_summation()) +
             under("in/adjusted/", right_summation()) +
             under("in/broken/", scenario("summation/compile-error")) +
             under("in/stray/", right_summation()) + under("in/idle/", right_summation()) +
             Tree{{"in/stray/old.zip", "damaged"}, {"in/paper/scan.pdf", ""}});
    room.batch();
    auto book = room.gradebook();
    CHECK(book["waived"]["total"] == "50");
    CHECK_CONTAINS(room.read("out/gradebook.csv"), "tie,tie,,,,ambiguous,ambiguous_entry\n");
    CHECK_CONTAINS(room.read("out/gradebook.csv"), "broken,broken,0,,0,compile_error,compile_error\n");
    CHECK(book["stray"]["status"] == "refused");

    std::string text = "format: 1\noverrides:\n";
    for (const char* item : {"waived, waive: recursion", "tie, entry: good/puzzleSolver.cpp",
                             "adjusted, adjust: -12.5", "adjusted, adjust: +2", "broken, accept: true",
                             "stray, skip_refused: true", "paper, score: 80", "idle, entry: gone.cpp"}) {
        text += cat("- {assignment: summation, reason: Because., student: ", item, "}\n");
    }
    room.put({{"mine.yaml", text}});
    const std::string expected =
        "id,name,summation,tiles,total,status,flags\n"
        "adjusted,adjusted,89.5,,89.5,graded,overridden\n"
        "broken,broken,0,,0,compile_error,overridden\n"
        "idle,idle,100,,100,graded,idle_override\n"
        "paper,paper,80,,80,graded,overridden\n"
        "stray,stray,100,,100,graded,overridden\n"
        "tie,tie,100,,100,graded,overridden\n"
        "waived,waived,100,,100,graded,overridden\n";
    CHECK_CONTAINS(room.batch({"--overrides", "mine.yaml"}), "3 checked now");
    CHECK(room.read("out/gradebook.csv") == expected);
    CHECK_CONTAINS(room.read("out/students/paper/feedback.txt"), "Because.");

    fs::remove_all(room / "out/students");
    CHECK_CONTAINS(room.batch(), "7 checked now");
    CHECK(room.read("out/gradebook.csv") == expected);

    room.put(under("in/waived/", right_summation()));
    room.batch();
    CHECK(room.gradebook()["waived"]["flags"] == "overridden stale_override");

    fs::remove(room / "mine.yaml");
    CHECK_CONTAINS(room.attempt().err, "mine.yaml, which is gone");
}

}  // namespace
}  // namespace pg::test
