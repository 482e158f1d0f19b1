#include "kinds/summation/staff/overflow.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace pg::inline kinds::summation {
namespace {

/// Digits for some of the letters.
struct Half {
    std::uint32_t residue = 0;  ///< What they add to s1 + s2 - s3, modulo 2^32.
    std::uint32_t used = 0;     ///< A bit for each digit.
    std::uint32_t digits = 0;   ///< Four bits for each letter, the first one lowest.
};

std::vector<Half> all_halves(std::span<const std::uint32_t> weights) {
    std::vector<Half> halves(1);
    for (std::size_t letter = 0; letter < weights.size(); ++letter) {
        std::vector<Half> longer;
        longer.reserve(halves.size() * (10 - letter));
        for (const Half& half : halves) {
            for (std::uint32_t digit = 0; digit < 10; ++digit) {
                if ((half.used >> digit & 1U) != 0) continue;
                longer.push_back({half.residue + digit * weights[letter], half.used | 1U << digit,
                                  half.digits | digit << (4 * letter)});
            }
        }
        halves = std::move(longer);
    }
    return halves;
}

/// By word and letter: the sum of the letter's place values in that word.
using PlaceValues = std::array<std::array<std::uint64_t, 10>, 3>;

PlaceValues place_values(const Equation& equation, const std::string& letters) {
    PlaceValues values{};
    for (std::size_t word = 0; word < 3; ++word) {
        std::uint64_t place = 1;
        for (auto at = equation.words[word].rbegin(); at != equation.words[word].rend(); ++at, place *= 10) {
            values[word][letters.find(*at)] += place;
        }
    }
    return values;
}

bool holds_in_32_bits(const PlaceValues& values, std::uint64_t digits) {
    std::array<std::uint64_t, 3> words{};
    for (std::size_t letter = 0; digits != 0; ++letter, digits >>= 4U) {
        for (std::size_t word = 0; word < 3; ++word) words[word] += (digits & 15U) * values[word][letter];
    }
    return *std::max_element(words.begin(), words.end()) <= std::numeric_limits<std::uint32_t>::max() &&
           words[0] + words[1] == words[2];
}

}  // namespace

// Meets in the middle: all digits for one half of the letters go in a table, where those for the other half
// look up the residue that they lack.
std::optional<Mapping> overflowing_mapping(const Equation& equation) {
    const std::string letters = equation.letters();
    const auto is_short = [](const std::string& word) { return word.size() <= 9; };
    if (letters.size() > 10 || std::all_of(equation.words.begin(), equation.words.end(), is_short)) return {};

    const PlaceValues values = place_values(equation, letters);
    std::vector<std::uint32_t> weights;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        weights.push_back(static_cast<std::uint32_t>(values[0][i] + values[1][i] - values[2][i]));
    }
    const std::size_t split_at = letters.size() / 2;
    std::vector<Half> table = all_halves(std::span(weights).first(split_at));
    const auto by_residue = [](const Half& a, const Half& b) { return a.residue < b.residue; };
    std::stable_sort(table.begin(), table.end(), by_residue);

    for (const Half& rest : all_halves(std::span(weights).subspan(split_at))) {
        const auto [from, to] = std::equal_range(table.begin(), table.end(), Half{-rest.residue}, by_residue);
        for (auto first = from; first != to; ++first) {
            const std::uint64_t digits = first->digits | std::uint64_t{rest.digits} << (4 * split_at);
            if ((first->used & rest.used) != 0 || holds_in_32_bits(values, digits)) continue;
            Mapping mapping;
            for (std::size_t i = 0; i < letters.size(); ++i) mapping[letters[i]] = digits >> (4 * i) & 15U;
            return mapping;
        }
    }
    return {};
}

}  // namespace pg::inline kinds::summation
