#include "kinds/summation/staff/equation_shapes.hpp"

#include "kinds/summation/staff/equation_drafts.hpp"
#include "util/text.hpp"

namespace pg::inline kinds::summation {
namespace {

constexpr std::size_t longest_shape = 10;

/// Each next letter is one already used, or the first new one.
bool extend_shape(std::string& letters, std::size_t length, char unused,
                  const std::function<bool(const Equation&)>& visit) {
    if (letters.size() == length) {
        for (std::size_t first = 1; first + 2 <= length; ++first) {
            for (std::size_t second = 1; first + second < length; ++second) {
                if (!visit({{letters.substr(0, first), letters.substr(first, second),
                             letters.substr(first + second)}}))
                    return false;
            }
        }
        return true;
    }
    for (char next = 'A'; next <= unused; ++next) {
        letters.push_back(next);
        const bool go_on =
            extend_shape(letters, length, static_cast<char>(unused + (next == unused ? 1 : 0)), visit);
        letters.pop_back();
        if (!go_on) return false;
    }
    return true;
}

char unused_letter(Random& random, const Equation& equation) {
    std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::erase_if(alphabet, [used = equation.letters()](char letter) { return has(used, letter); });
    return random.pick(alphabet);
}

}  // namespace

void for_each_shape(const std::function<bool(const Equation&)>& visit) {
    std::string letters;
    for (std::size_t length = 3; length <= longest_shape && extend_shape(letters, length, 'A', visit);
         ++length) {
    }
}

Equation draft_long_words(Random& random) {
    Equation equation;
    for (auto& word : equation.words) {
        word.resize(random.between(1, 2));
        for (char& letter : word) letter = static_cast<char>('B' + random.below(4));
    }
    const char front = random.one_in(4) ? 'B' : 'A';
    const std::size_t chosen = random.below(3);
    for (std::size_t i = 0; i < 3; ++i) {
        if (i == chosen || random.one_in(6))
            equation.words[i].insert(0, random.between(10, 18) - equation.words[i].size(), front);
    }
    return equation;
}

std::optional<Equation> draft_too_many_letters(Random& random) {
    auto equation = draft_true_sum(random, 10);
    if (!equation) return {};
    std::string& addend = equation->words[random.below(2)];
    std::string& total = equation->words[2];
    const char extra = unused_letter(random, *equation);
    if (random.one_in(4)) {
        equation->words[random.below(3)].insert(0, 1, extra);
    } else if (addend.size() == total.size() &&
               total.size() >= std::max(equation->words[0].size(), equation->words[1].size())) {
        // It cancels on the two sides.
        addend.insert(0, 1, extra);
        total.insert(0, 1, extra);
    } else {
        return {};
    }
    return equation;
}

std::vector<Equation> simpler_equations(const Equation& equation) {
    std::vector<Equation> simpler;
    for (std::size_t column = 1; column <= 20; ++column) {
        // Each bit chooses a word to lose its letter in this column.
        for (unsigned chosen = 1; chosen < 8; ++chosen) {
            Equation shorter = equation;
            bool possible = true;
            for (unsigned i = 0; i < 3; ++i) {
                std::string& word = shorter.words[i];
                if ((chosen >> i & 1U) == 0) continue;
                possible = possible && word.size() > 1 && word.size() >= column;
                if (possible) word.erase(word.size() - column, 1);
            }
            if (possible) simpler.push_back(shorter);
        }
    }
    const std::string letters = equation.letters();
    for (std::size_t kept = 0; kept < letters.size() && letters.size() <= 7; ++kept) {
        for (std::size_t lost = kept + 1; lost < letters.size(); ++lost) {
            for (auto& word : simpler.emplace_back(equation).words)
                std::replace(word.begin(), word.end(), letters[lost], letters[kept]);
        }
    }
    return simpler;
}

}  // namespace pg::inline kinds::summation
