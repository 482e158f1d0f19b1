#pragma once

#include <array>
#include <string>
#include <string_view>

namespace pg::inline kinds::summation {

constexpr std::size_t longest_word = 100000;

/// words[0] + words[1] = words[2], in capital letters.
struct Equation {
    std::array<std::string, 3> words;

    /// Each letter once, in the order of first appearance.
    std::string letters() const;
    std::string text() const;
};

/// Accepts any letter case and spacing, `==`, and the sum on the left. Throws InputError.
Equation parse_equation(std::string_view text);

}  // namespace pg::inline kinds::summation
