// The quick measures, each against the plain search that it stands for.

#include "kinds/puzzle/staff/generator.hpp"
#include "kinds/summation/staff/equation_drafts.hpp"
#include "kinds/summation/staff/overflow.hpp"
#include "kinds/summation/summation.hpp"
#include "kinds/tiles/staff/tile_measures.hpp"
#include "kinds/tiles/tiles.hpp"
#include "tests/support/support.hpp"

namespace pg::test {
namespace {

using Digits = std::array<unsigned, 128>;

bool breaks_the_promise(const summation::Equation& equation, const Digits& digits) {
    std::array<std::uint64_t, 3> value{};
    for (std::size_t word = 0; word < 3; ++word) {
        for (const char letter : equation.words[word])
            value[word] = 10 * value[word] + digits[static_cast<std::size_t>(letter)];
    }
    const bool accepted =
        static_cast<std::uint32_t>(value[0] + value[1]) == static_cast<std::uint32_t>(value[2]);
    const bool fits = std::max({value[0], value[1], value[2]}) <= 4294967295U;
    return accepted && !(fits && value[0] + value[1] == value[2]);
}

bool any_mapping_breaks(const summation::Equation& equation, std::string_view letters, Digits& digits,
                        unsigned used) {
    if (letters.empty()) return breaks_the_promise(equation, digits);
    for (unsigned digit = 0; digit < 10; ++digit) {
        if ((used >> digit & 1U) != 0) continue;
        digits[static_cast<std::size_t>(letters[0])] = digit;
        if (any_mapping_breaks(equation, letters.substr(1), digits, used | 1U << digit)) return true;
    }
    return false;
}

std::uint64_t tries_by_hand(const tiles::Grid& unused, tiles::Grid& board, std::size_t width) {
    using namespace tiles;
    std::uint64_t tries = 0;
    const std::size_t cell = board.size();
    for (std::size_t i = 0; i < unused.size(); ++i) {
        Edges tile = unused[i];
        for (int turn = 0; turn < 4; ++turn, tile = turned(tile)) {
            ++tries;
            if (cell >= width && std::abs(board[cell - width][south] - tile[north]) != 'a' - 'A') continue;
            if (cell % width != 0 && std::abs(board[cell - 1][east] - tile[west]) != 'a' - 'A') continue;
            Grid rest = unused;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
            board.push_back(tile);
            tries += tries_by_hand(rest, board, width);
            board.pop_back();
        }
    }
    return tries;
}

tiles::Grid explored_grid(Random& random, int size) {
    return tiles::parse_grid(tiles::type().generator->explore(random, size)->text());
}

std::string summation_unfairness(const std::string& text) {
    return summation::type().generator->unfairness(*summation::type().parse(text), false).value_or("fair");
}

TEST_CASE("meeting in the middle finds an overflow exactly where trying every mapping does") {
    Random random(1);
    std::map<bool, int> outcomes;
    while (outcomes[true] + outcomes[false] < 150) {
        const auto equation = summation::draft_oddity(random, random.between(1, 5));
        if (!equation || equation->text().size() < 30) continue;
        CAPTURE(equation->text());
        Digits digits{};
        const auto found = summation::overflowing_mapping(*equation);
        REQUIRE(found.has_value() == any_mapping_breaks(*equation, equation->letters(), digits, 0));
        ++outcomes[found.has_value()];
        if (!found) continue;
        for (const auto& [letter, digit] : *found) digits[static_cast<std::size_t>(letter)] = digit;
        CHECK(breaks_the_promise(*equation, digits));
    }
    CHECK(outcomes[true] > 10);
    CHECK(outcomes[false] > 10);
}

TEST_CASE("a sum that holds only modulo 2^32 is always found") {
    Random random(2);
    for (int round = 0; round < 20; ++round) {
        const std::uint64_t first = random.between(2'200'000'000, 4'294'967'295);
        const std::uint64_t second = random.between(2'200'000'000, 4'294'967'295);
        summation::Equation equation{{cat(first), cat(second), cat(first + second - (1ULL << 32U))}};
        for (auto& word : equation.words) {
            for (char& digit : word) digit = static_cast<char>(digit - '0' + 'A');
        }
        CAPTURE(equation.text());
        CHECK(summation::overflowing_mapping(equation).has_value());
    }
}

TEST_CASE("an unfair sum is explained") {
    CHECK(summation_unfairness("SEND + MORE = MONEY") == "fair");
    CHECK(summation_unfairness("AAAAAAAAAAAAAAAAAAB + B = C") == "fair");
    CHECK_CONTAINS(summation_unfairness("AAAAAAAAAAAAAAAAAAAB + B = C"), "a word of 20 letters");
    CHECK_CONTAINS(summation_unfairness("AAAAAAAAAA + AAAAAAAAAA = BBBBBBBBBB"), "exceeds 4,294,967,295");
    CHECK_CONTAINS(summation_unfairness("ABCACDEBCD + F = FF"),
                   "32-bit unsigned arithmetic accepts 4294967296");
}

TEST_CASE("no shortcut refutes a solvable sum, and the usual shortcuts are known") {
    Random random(3);
    int solvable = 0;
    for (int round = 0; round < 3000; ++round) {
        const auto equation = summation::draft_oddity(random, random.between(1, 7));
        if (!equation ||
            !solver_for(summation::Summation(*equation)).solve(summation::Summation(*equation)).solvable)
            continue;
        CAPTURE(equation->text());
        REQUIRE_FALSE(summation::shortcut_refutes(*equation));
        ++solvable;
    }
    CHECK(solvable > 300);
    for (const std::string text :
         {"ABCD + EFGH = IJKA", "A + B = CDEF", "ABC + D = E", "XAB + YAB = ZAB", "AB + CB = ABAB"}) {
        CAPTURE(text);
        CHECK(summation::shortcut_refutes(summation::parse_equation(text)));
    }
}

TEST_CASE("the count of tries is that of plain backtracking") {
    Random random(4);
    for (int round = 0; round < 40; ++round) {
        const tiles::Grid grid = explored_grid(random, round % 2 == 0 ? 9 : 4);
        CAPTURE(tiles::format_grid(grid));
        tiles::Grid board;
        const std::uint64_t tries = tries_by_hand(grid, board, tiles::width_of(grid));
        CHECK(tiles::plain_search_tries(grid, tries) == tries);
        CHECK(tiles::plain_search_tries(grid, tries - 1) >= tries);
    }
}

TEST_CASE("tiles keep their identity when shuffled, turned and renamed, and lose it when changed") {
    Random random(5);
    for (int round = 0; round < 100; ++round) {
        const tiles::Grid grid = explored_grid(random, 9);
        std::string names = "abcd";
        random.shuffle(names);
        for (char& name : names) name = random.one_in(2) ? tiles::partner(name) : name;
        tiles::Grid disguised = grid;
        random.shuffle(disguised);
        for (auto& tile : disguised) {
            if (random.one_in(2)) tile = tiles::turned(tile);
            for (char& symbol : tile) {
                const char name = names[tiles::all_symbols.find(symbol) / 2];
                symbol = is_upper(symbol) ? tiles::partner(name) : name;
            }
        }
        CHECK(tiles::grid_identity(disguised) == tiles::grid_identity(grid));
        CHECK(tiles::grid_identity(explored_grid(random, 9)) != tiles::grid_identity(grid));
    }
    // The same symbols, but a and b do not pair as a and A do.
    CHECK(tiles::grid_identity(tiles::parse_grid("aaaa AAAA cccc cccc")) !=
          tiles::grid_identity(tiles::parse_grid("aaaa bbbb cccc cccc")));
}

}  // namespace
}  // namespace pg::test
