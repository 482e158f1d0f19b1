#include "kinds/summation/summation.hpp"

#include <random>

#include "kinds/summation/mapping.hpp"
#include "tests/support/plain_solvers.hpp"
#include "tests/support/support.hpp"

namespace pg::test {
namespace {

using summation::Summation;

Summation sum(std::string_view text) { return Summation(summation::parse_equation(text)); }

TEST_CASE("each wrong mapping is told what is wrong with it") {
    const auto says = [](const char* puzzle, const char* mapping) {
        return sum(puzzle).check(mapping).message;
    };
    CHECK(says("POT + PAN = BIB", "P=2,O=3,T=1,A=7,N=4,B=5,I=0") == "231 + 274 = 505");
    CHECK(says("AB + BA = CDC", "A=4 B=7 C=1 D=3") == "the mapping gives 47 + 74 = 131, but the sum is 121");
    CHECK(says("AB + BA = CDC", "A=4,C=1") == "the mapping has no digit for B, D");
    CHECK(says("A + A = B", "A=0,B=0") == "the mapping gives 0 to both A and B");
    CHECK(says("A + A = B", "A=5,B=10") == "the mapping gives B the value 10, not a digit 0-9");
    CHECK_CONTAINS(says("A + A = B", "A=1,B=2,Z=2"), "Z is not in the puzzle, but every key counts");
    CHECK(sum("A + A = B").check("{a: 1, b: 2, z: 3}").verdict == Verdict::right);
    CHECK_CONTAINS(input_error([&] { says("A + A = B", "A=1,A=2"); }), "names A twice");
}

TEST_CASE("a sum that holds only modulo 2^32 is wrong") {
    // 4294967296 + 0 = 0
    CHECK(sum("ABCACDEBCD + Z = Z").check("A=4,B=2,C=9,D=6,E=7,Z=0").verdict == Verdict::wrong_answer);
}

TEST_CASE("counts under the handout's rule, at any length") {
    CHECK(solver_for(sum("SEND + MORE = MONEY")).count(sum("SEND + MORE = MONEY")) == 25);
    CHECK(solver_for(sum("ACA + DD = BD")).count(sum("ACA + DD = BD")) == 32);
    CHECK(solver_for(sum("ABCD + EFGH = IJK")).count(sum("ABCD + EFGH = IJK")) == 0);
    const std::string a(5000, 'A');
    const Summation long_words = sum(cat(a, "+", a, "=", std::string(5000, 'B')));
    CHECK(solver_for(long_words).count(long_words) == 4);
}

TEST_CASE("the answer comes from the channel alone") {
    const Summation puzzle = sum("A + A = B");
    const auto verdict = [&](std::string_view channel, bool solvable) {
        return puzzle.judge({"true", "", channel}, {solvable}, {}).verdict;
    };
    CHECK(verdict("65 1\n66 2\ntrue\n", true) == Verdict::right);
    CHECK(verdict("false\n", true) == Verdict::wrong_answer);
    CHECK(verdict("false\n", false) == Verdict::right);
    for (const char* junk : {"", "65 1\n", "65\ntrue\n", "x y\nfalse\n", "65 -1\ntrue\n"})
        CHECK(verdict(junk, false) == Verdict::bad_output);
}

TEST_CASE("the reference and the validator agree with a plain brute force on random sums") {
    std::mt19937 random(2);
    int solvable = 0;
    for (int round = 0; round < 400; ++round) {
        summation::Equation equation;
        const auto letters = 1 + random() % 4;
        for (auto& word : equation.words) {
            word.resize(1 + random() % 3);
            for (char& c : word) c = "AZQM"[random() % letters];
        }
        INFO(equation.text());
        std::uint64_t solutions = 0;
        int disagreements = 0;
        for_each_assignment(equation, [&](const Digits& digits, bool holds) {
            summation::Mapping mapping;
            for (const char letter : equation.letters())
                mapping[letter] = digits[static_cast<std::size_t>(letter - 'A')];
            if (fault_in(equation, mapping).has_value() == holds) ++disagreements;
            if (holds) ++solutions;
        });
        REQUIRE(disagreements == 0);
        REQUIRE(solver_for(Summation(equation)).count(Summation(equation)) == solutions);
        REQUIRE(solver_for(Summation(equation)).solve(Summation(equation)).solvable == (solutions > 0));
        if (solutions > 0) ++solvable;
    }
    CHECK((solvable > 50 && solvable < 350));
}

}  // namespace
}  // namespace pg::test
