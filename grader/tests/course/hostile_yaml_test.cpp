#include "tests/support/support.hpp"
#include "util/yaml.hpp"

namespace pg::test {
namespace {

std::string repeated(std::string_view part, std::size_t bytes) {
    std::string text;
    while (text.size() + part.size() <= bytes) text += part;
    return text;
}

std::string alias_bomb() {
    std::string text = "k0: &k0 [x, x]\n";
    for (int level = 1; level < 60; ++level)
        text += cat("k", level, ": &k", level, " [*k", level - 1, ", *k", level - 1, "]\n");
    return text;
}

TEST_CASE("hostile YAML is refused with the limit that it broke") {
    constexpr std::size_t size = 2'000'000;
    const std::vector<std::pair<std::string, std::string>> files{
        {repeated("[", size), "nested deeper than the limit of 32 levels"},
        {repeated("{", size), "nested deeper"},
        {repeated("[{a: ", size), "nested deeper"},
        {repeated("- ", size), "nested deeper"},
        {alias_bomb(), "the limit is 200000 values"},
        {cat("a: &a ", repeated("x", size / 2), "\nb: [", repeated("*a, ", 1000), "]"), "8 MiB of text"},
        {cat("%TAG !a! ", repeated("b", size / 2), "\n---\n", repeated("- !a!x 1\n", size / 3)),
         "8 MiB of text"},
        {"a: &a [*a]", "an alias refers to itself"},
        {repeated("---\n", size), "more follows the end of the document"},
        {repeated("x", 3 * size), "larger than the limit of 2 MiB"},
        {std::string("PK\3\4\0\0\0\1\2", 9), "not a text file"},
    };
    const TempFolder folder;
    for (const auto& [text, message] : files) {
        const std::string start = text.substr(0, 20);
        CAPTURE(start);
        write_file(folder.path() / "a.yaml", text);
        Problems problems;

        CHECK_FALSE(load_yaml(folder.path() / "a.yaml", problems).has_value());

        CHECK_CONTAINS(problems.report(), message);
    }
}

TEST_CASE("brackets inside text are no nesting") {
    const std::string brackets = repeated("[", 5000);
    Problems problems;
    const auto root = parse_yaml(cat("a: \"", brackets, "\"\n# ", brackets), "a.yaml", problems);
    REQUIRE(root.has_value());
    CHECK(root->find("a")->text == brackets);
}

}  // namespace
}  // namespace pg::test
