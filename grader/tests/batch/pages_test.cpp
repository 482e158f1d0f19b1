#include "report/html.hpp"
#include "tests/batch/classroom.hpp"

namespace pg::test {
namespace {

/// Prints each puzzle and puts it in an exception, which are a program's ways to carry one out.
const Tree leaking{{"puzzleSolver.cpp", R"(#include <iostream>
#include <stdexcept>
#include <string>
#include <unordered_map>
bool puzzleSolver(std::string a, std::string b, std::string c, std::unordered_map<char, unsigned>&) {
    const std::string puzzle = a + " + " + b + " = " + c;
    std::cout << puzzle << std::endl;  // <script>alert(1)</script>
    throw std::runtime_error(puzzle);
}
)"}};

TEST_CASE("text stays text in markup") {
    CHECK(tag("p.a.b", "<b>", tag("i", "&")).markup() == "<p class=\"a b\">&lt;b&gt;<i>&amp;</i></p>");
    CHECK(Html::element("a", {{"href", "\"><x"}}).markup() == "<a href=\"&quot;&gt;&lt;x\"></a>");
}

TEST_CASE("feedback shows no hidden puzzle until it is revealed") {
    const Classroom room;
    room.put(under("in/<img src=x>/", leaking));
    const std::string folder = "out/students/" + StudentId{"<img src=x>"}.folder();
    const Course course = load(room.course);
    for (const bool reveal : {false, true, false}) {
        room.batch(reveal ? Strings{"--reveal"} : Strings{});
        std::string told;
        for (const auto& [name, content] : unzip(room / "out/feedback.zip")) told += content;
        told += room.read(folder + "/feedback.html") + room.read(folder + "/feedback.txt");
        int hidden = 0;
        for (const auto& c : course.assignment("summation").cases) {
            hidden += c.hidden ? 1 : 0;
            CHECK(contains(told, c.puzzle->text()) == (reveal || !c.hidden));
            CHECK_CONTAINS(room.read(folder + "/staff.html"), c.puzzle->text());
        }
        CHECK(hidden > 0);
    }
    CHECK_CONTAINS(room.read(folder + "/staff.html"), "&lt;script&gt;alert(1)");
    CHECK_CONTAINS(room.read("out/index.html"), "&lt;img src=x&gt;");
    CHECK_FALSE(contains(room.read("out/index.html") + room.read(folder + "/staff.html"), "<img"));
}

TEST_CASE("the queue shows each item with its evidence and its source") {
    const Classroom room;
    const Tree silent{{"hmwk4.cc", "#include <cstdio>\nint main() { std::puts(\"maybe, who knows\"); }\n"}};
    room.put(under("in/broken/", {{"hmwk4.cc", "int main() {\n    return undeclared_name;\n}\n"}}) +
             under("in/silent/", silent) + under("in/right/", right_tiles()));
    room.batch();
    const std::string page = room.read("out/index.html");
    CHECK_CONTAINS(page, "Needs a person (2)");
    CHECK_CONTAINS(page, "<span class=\"marked\" data-line=\"2\">    return undeclared_name;");
    CHECK_CONTAINS(page, "maybe, who knows");
    CHECK_CONTAINS(page, "Does not compile.");
    CHECK_CONTAINS(page, "data-value=\"50%\"");
}

TEST_CASE("a case's pass rate includes students whose score came from the smaller puzzles") {
    const Classroom room;
    room.put(under("in/small/", specimen("tiles/partial/two-by-two-only")) +
             under("in/right/", right_tiles()));
    room.batch();
    CHECK(room.gradebook()["small"]["tiles"] == "90");
    CHECK_CONTAINS(room.read("out/index.html"), "data-value=\"50%\"");
    CHECK_CONTAINS(room.read("out/index.html"), "Does better on the smaller puzzles");
}

}  // namespace
}  // namespace pg::test
