// Files as people type and save them must read the same as clean ones.

#include "authoring/ship/project.hpp"
#include "tests/support/support.hpp"

namespace pg::test {
namespace {

/// All that was read, in one tidy form.
std::string read_back(const std::string& config, const std::string& cases) {
    const TempFolder folder;
    write_tree(folder.path(), {{"config.yaml", config}, {"c/a.yaml", cases}});
    std::string text;
    for (const auto& [path, content] : course_files(load_course(folder.path(), &oracle()))) text += content;
    return text;
}

std::string read_sums(const std::string& cases) {
    return read_back("assignments: {summation: {cases: c}}", cases);
}
std::string read_tiles(const std::string& cases) {
    return read_back("assignments: {tiles: {cases: c}}", cases);
}

std::string as_utf16(const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) bytes += {c, '\0'};
    return bytes;
}

TEST_CASE("a sum reads the same however it was typed or saved") {
    const std::string clean =
        "cases:\n  - puzzle: SEND + MORE = MONEY\n    solvable: true\n    tags: [a, b]\n";
    const std::string expected = read_sums(clean);
    CHECK_CONTAINS(expected, "puzzle: SEND + MORE = MONEY\n");
    const auto with = [&](const char* from, const char* to) { return replace_all(clean, from, to); };
    for (const std::string& typed : {with("SEND + MORE = MONEY", "send+more=money"),
                                     with("=", "=="),
                                     with("\n", "\r\n"),
                                     with("\n", "\r"),
                                     "\xEF\xBB\xBF" + clean,
                                     as_utf16(clean),
                                     with(" ", "\u00A0"),
                                     with("SEND", "SE\u200BND"),
                                     with("true", "Yes"),
                                     with("true", "\"TRUE\""),
                                     with("[a, b]", "a, b"),
                                     with("SEND + MORE = MONEY", "“SEND + MORE = MONEY”"),
                                     with("SEND + MORE = MONEY", "MONEY = SEND + MORE"),
                                     with("+", "＋"),
                                     with("puzzle:", "Puzzle:"),
                                     with("cases:\n", ""),
                                     "---\n" + clean + "...\n",
                                     "```yaml\n" + clean + "```\n",
                                     with("\n", "  \n"),
                                     with("    solvable: true\n", "")}) {
        CAPTURE(typed);
        CHECK(read_sums(typed) == expected);
    }
}

TEST_CASE("words that YAML gives a meaning stay words") {
    const std::string read =
        read_sums("- {name: NULL, puzzle: NO + ON = NULL, tags: [NO, null, 007], hint: Yes}");
    CHECK_CONTAINS(read, "name: \"NULL\"\n    puzzle: NO + ON = NULL\n");
    CHECK_CONTAINS(read, "tags: [\"NO\", \"null\", \"007\"]\n    hint: \"Yes\"\n");
}

TEST_CASE("tiles read the same however they are laid out") {
    const std::string expected = read_tiles("- puzzle: |\n    aDBc bCad\n    bdAA CDca\n");
    CHECK_CONTAINS(expected, "      aDBc bCad\n      bdAA CDca\n");
    for (const std::string typed :
         {"aDBc bCad bdAA CDca", "aDBc, bCad / bdAA, CDca", "[aDBc bCad, bdAA CDca]",
          "[[aDBc, bCad], [bdAA, CDca]]", ">\n    aDBc\tbCad\n    bdAA CDca",
          "\n    aDBc\u00A0bCad\r\n    bdAA CDca", "“aDBc bCad bdAA CDca”"}) {
        CAPTURE(typed);
        CHECK(read_tiles(cat("- puzzle: ", typed, "\n")) == expected);
    }
}

TEST_CASE("settings read the same in other units and spellings") {
    const std::string cases = "- puzzle: A + A = B";
    const std::string clean =
        "compiler: {flags: [-O1, -g]}\nassignments: {summation: {cases: c, time_limit: 60 s, memory_limit: 1 "
        "GiB}}";
    const std::string expected = read_back(clean, cases);
    const std::vector<std::pair<std::string, std::string>> changes{{"60 s", "60"},
                                                                   {"60 s", "1 minute"},
                                                                   {"60 s", "60000ms"},
                                                                   {"1 GiB", "1024 MB"},
                                                                   {"1 GiB", "1gb"},
                                                                   {"[-O1, -g]", "-O1 -g"},
                                                                   {"cases: c", "cases: .\\c\\"},
                                                                   {"time_limit", "Time-Limit"}};
    for (const auto& [from, to] : changes) {
        const std::string typed = replace_all(clean, from, to);
        CAPTURE(typed);
        CHECK(read_back(typed, cases) == expected);
    }
}

TEST_CASE("a merge key supplies what a case lacks") {
    CHECK(read_sums("- &base {puzzle: A + A = B, weight: 3}\n- {<<: *base, puzzle: A + B = C}") ==
          read_sums("- {puzzle: A + A = B, weight: 3}\n- {puzzle: A + B = C, weight: 3}"));
}

TEST_CASE("a course that is written out reads back the same, whatever its text holds") {
    Course course = load(".");
    Assignment& first = course.assignments[0];
    first.title = "\"Sums\": #1 {a}\\ é";
    first.memory_limit = Bytes{123456789};
    first.cases[0].name = "- null: [x] # 'y'";
    first.cases[0].hint = "two\nlines\t\x1b[31m: *a &b";
    first.cases[0].tags = {"a, b", "true", "1e3"};
    first.cases[0].weight = 1.0 / 3;
    first.cases[0].time_limit = Seconds(0.123);
    const TempFolder folder;
    write_files(folder.path(), course_files(course));
    const Course copy = load_course(folder.path(), nullptr);
    REQUIRE(copy.assignments.size() == 2);
    for (std::size_t i = 0; i < 2; ++i) {
        CHECK(suite_digest(copy, copy.assignments[i]) == suite_digest(course, course.assignments[i]));
    }
}

}  // namespace
}  // namespace pg::test
