#include <random>

#include "tests/support/support.hpp"
#include "util/record.hpp"

namespace pg::test {
namespace {

using namespace std::string_literals;

TEST_CASE("any bytes become inert UTF-8, and harmless text is left alone") {
    CHECK(inert("é\t✓\n") == "é\t✓\n");
    CHECK(inert("a\033[2J\r\n\xC2\x9B\xFF\0"s) == "a\\x1b[2J\n\\xc2\\x9b\\xff\\x00");
    CHECK(escape_markup("<a href='x'>&") == "&lt;a href=&#39;x&#39;&gt;&amp;");
    std::mt19937 random(1);
    for (int round = 0; round < 2000; ++round) {
        std::string bytes(random() % 40, ' ');
        for (char& c : bytes) c = static_cast<char>(random());
        for (const std::string& text : {inert(bytes), excerpt(bytes, 10), one_line(bytes, 10)}) {
            REQUIRE(is_utf8(text));
            REQUIRE(text.find_first_of("\033\r\a\0"s) == std::string::npos);
        }
        REQUIRE(is_utf8(plain_text(bytes)));
    }
}

TEST_CASE("text reads the same however it was saved") {
    for (const std::string& saved : {"\xEF\xBB\xBFé a\r\n"s, "\xFF\xFE\xE9\0 \0a\0\n\0"s, "\0\xE9\0 \0a\0\r"s,
                                     "\xE9\xA0"
                                     "a\n"s}) {
        CHECK(plain_text(saved) == "é a\n");
    }
}

TEST_CASE("a quoted word survives a shell") {
    const std::string word = "it's $(a) `b` \"c\" *";
    CHECK(run({"sh", "-c", "printf %s " + shell_quote(word)}).out == word);
}

TEST_CASE("a misspelling gets the nearest name, or all of them") {
    CHECK(suggest("wieght", {"name", "weight"}) == "Did you mean 'weight'?");
    CHECK(suggest("colour", {"name", "weight"}) == "Use one of: name, weight.");
}

TEST_CASE("digests are SHA-256, and parts do not run together") {
    CHECK(sha256("abc").hex == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    CHECK(digest_of("ab", "c") != digest_of("a", "bc"));
}

TEST_CASE("reading a file keeps to its limit, and can refuse a link") {
    const TempFolder folder;
    write_atomically(folder.path() / "a/file", "12345");
    fs::create_symlink("a/file", folder.path() / "link");
    CHECK(read_file(folder.path() / "link", Bytes{5}) == "12345");
    CHECK_CONTAINS(input_error([&] { read_file(folder.path() / "link", Bytes{4}); }),
                   "link: larger than the limit of 4 bytes");
    CHECK_THROWS_AS(read_file(folder.path() / "link", Bytes{5}, Links::refuse), InputError);
}

TEST_CASE("a record of another shape is refused") {
    CHECK(input_error([] { decode<Evidence>(Json::parse(R"({"line": "3"})")); }) ==
          "expected a number but found a string");
    CHECK(decode<Evidence>(Json::parse(R"({"line": 3, "later": true})")).line == 3);
    CHECK_CONTAINS(input_error([] { Json::parse(std::string(100000, '[') + std::string(100000, ']')); }),
                   "64 levels");
}

TEST_CASE("nested loops run every item once, and a failure reaches the caller") {
    Pool pool(3);
    std::array<std::atomic<int>, 400> runs{};
    pool.for_each(20, [&](std::size_t i) { pool.for_each(20, [&](std::size_t j) { ++runs[i * 20 + j]; }); });
    CHECK(std::count(runs.begin(), runs.end(), 1) == 400);
    CHECK_THROWS_AS(pool.all({[] {}, [] { throw GraderError("failed"); }}), GraderError);
}

}  // namespace
}  // namespace pg::test
