#pragma once

// The plainest solvers that could work: the yardstick for the reference, in tests and in the benchmark.

#include <cstdint>

#include "kinds/summation/equation.hpp"
#include "kinds/tiles/grid.hpp"

namespace pg::test {

using Digits = std::array<unsigned, 26>;

/// Calls `visit(digits, whether the sum holds)` for every way to give the letters distinct digits. Words may
/// have up to 18 letters.
template <class Visit>
void for_each_assignment(const summation::Equation& equation, const Visit& visit) {
    const std::string letters = equation.letters();
    Digits digits{};
    std::array<bool, 10> taken{};
    const auto value = [&](const std::string& word) {
        std::uint64_t total = 0;
        for (const char letter : word) total = total * 10 + digits[static_cast<std::size_t>(letter - 'A')];
        return total;
    };
    const auto assign = [&](const auto& self, std::size_t next) -> void {
        if (next == letters.size())
            return visit(digits,
                         value(equation.words[0]) + value(equation.words[1]) == value(equation.words[2]));
        for (unsigned digit = 0; digit < 10; ++digit) {
            if (taken[digit]) continue;
            taken[digit] = true;
            digits[static_cast<std::size_t>(letters[next] - 'A')] = digit;
            self(self, next + 1);
            taken[digit] = false;
        }
    };
    assign(assign, 0);
}

/// Calls `visit(board)` for every placement that row-by-row backtracking finds.
template <class Visit>
void for_each_placement(const tiles::Grid& input, const Visit& visit) {
    const std::size_t width = tiles::width_of(input);
    tiles::Grid board(input.size());
    std::array<bool, 9> used{};
    const auto meet = [](char a, char b) { return (a ^ b) == ('a' ^ 'A'); };
    const auto place = [&](const auto& self, std::size_t cell) -> void {
        if (cell == input.size()) return visit(board);
        const bool has_west = cell % width > 0;
        for (std::size_t i = 0; i < input.size(); ++i) {
            if (used[i]) continue;
            used[i] = true;
            tiles::Edges tile = input[i];
            for (int turn = 0; turn < 4; ++turn, tile = tiles::turned(tile)) {
                if (has_west && !meet(board[cell - 1][tiles::east], tile[tiles::west])) continue;
                if (cell >= width && !meet(board[cell - width][tiles::south], tile[tiles::north])) continue;
                board[cell] = tile;
                self(self, cell + 1);
            }
            used[i] = false;
        }
    };
    place(place, 0);
}

}  // namespace pg::test
