// Your own tests. `make unit` runs them, and they never affect your score. Add a TEST_CASE for each puzzle
// that has caught you out.

#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include <string>
#include <unordered_map>

#include "puzzleSolver.hpp"

namespace {

/// The number that `word` spells. Throws if one of its letters has no digit.
unsigned long long spelled(const std::string& word, const std::unordered_map<char, unsigned>& mapping) {
    unsigned long long value = 0;
    for (const char letter : word) value = value * 10 + mapping.at(letter);
    return value;
}

}  // namespace

TEST_CASE("POT + PAN = BIB gets a mapping that adds up") {
    std::unordered_map<char, unsigned> mapping;
    REQUIRE(puzzleSolver("POT", "PAN", "BIB", mapping));
    CHECK(mapping.size() == 7);
    CHECK(spelled("POT", mapping) + spelled("PAN", mapping) == spelled("BIB", mapping));
}

TEST_CASE("A + A = A is solved by 0") {
    std::unordered_map<char, unsigned> mapping;
    REQUIRE(puzzleSolver("A", "A", "A", mapping));
    CHECK(mapping.at('A') == 0);
}

TEST_CASE("AB + AB = AB has no solution, because A and B cannot both be 0") {
    std::unordered_map<char, unsigned> mapping;
    CHECK_FALSE(puzzleSolver("AB", "AB", "AB", mapping));
}
