#include "kinds/summation/equation.hpp"

#include "util/encoding.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"

namespace pg::inline kinds::summation {

std::string Equation::letters() const {
    std::string found;
    for (const auto& word : words) {
        for (const char letter : word) {
            if (!has(found, letter)) found += letter;
        }
    }
    return found;
}

std::string Equation::text() const { return cat(words[0], " + ", words[1], " = ", words[2]); }

Equation parse_equation(std::string_view text) {
    const auto refuse = [&](const std::string& cause) {
        return InputError(cat("'", one_line(trim(text), 80), "' ", cause,
                              ". Write three words of letters, as in SEND + MORE = MONEY."));
    };
    Strings sides = split(replace_all(upper(plain_punctuation(text)), "==", "="), '=');
    if (sides.size() != 2) throw refuse(sides.size() == 1 ? "has no '='" : "has more than one '='");
    if (!contains(sides[0], "+")) std::swap(sides[0], sides[1]);
    if (contains(sides[1], "+")) throw refuse("has a '+' on both sides");
    const Strings addends = split(sides[0], '+');
    if (addends.size() != 2) throw refuse(addends.size() == 1 ? "has no '+'" : "adds more than two words");

    Equation equation{{addends[0], addends[1], sides[1]}};
    for (auto& word : equation.words) {
        word = std::string(trim(word));
        if (word.empty()) throw refuse("lacks a word");
        if (word.size() > longest_word)
            throw refuse(cat("has a word of more than ", longest_word, " letters"));
        if (!std::all_of(word.begin(), word.end(), is_upper)) {
            throw refuse(cat("has something other than the letters A to Z in '", one_line(word, 40), "'"));
        }
    }
    return equation;
}

}  // namespace pg::inline kinds::summation
