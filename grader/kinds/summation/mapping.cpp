#include "kinds/summation/mapping.hpp"

#include "util/encoding.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"

namespace pg::inline kinds::summation {
namespace {

std::string digits_of(const std::string& word, const Mapping& mapping) {
    std::string digits;
    for (const char letter : word) digits += static_cast<char>('0' + mapping.at(letter));
    return digits;
}

std::string without_leading_zeros(const std::string& digits) {
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

std::string add_decimal(const std::string& a, const std::string& b) {
    std::string sum(std::max(a.size(), b.size()) + 1, '0');
    int carry = 0;
    for (std::size_t place = 1; place <= sum.size(); ++place) {
        if (place <= a.size()) carry += a[a.size() - place] - '0';
        if (place <= b.size()) carry += b[b.size() - place] - '0';
        sum[sum.size() - place] = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    return without_leading_zeros(sum);
}

std::string key_name(char key) {
    return is_letter(key) ? cat(key) : cat("the key '", one_line(cat(key)), "'");
}

}  // namespace

Mapping parse_mapping(std::string_view text) {
    std::string spaced = upper(plain_text(text));
    for (char& c : spaced) c = has(std::string_view("=:,;{}'\""), c) ? ' ' : c;
    const Strings parts = words(spaced);
    Mapping mapping;
    for (std::size_t i = 0; i < parts.size(); i += 2) {
        const std::string& key = parts[i];
        const std::string value = i + 1 < parts.size() ? parts[i + 1] : "";
        const bool is_number =
            !value.empty() && value.size() < 10 && std::all_of(value.begin(), value.end(), is_digit);
        if (key.size() != 1 || !is_upper(key[0]) || !is_number) {
            throw InputError(cat("cannot read the mapping at '", one_line(key, 20),
                                 "'. Give each letter a digit, as in P=2,O=3,T=1."));
        }
        if (!mapping.emplace(key[0], static_cast<unsigned>(std::stoul(value))).second) {
            throw InputError(cat("the mapping names ", key, " twice. Give each letter one digit."));
        }
    }
    return mapping;
}

std::string format_mapping(const Equation& equation, const Mapping& mapping) {
    Strings pairs;
    for (const char letter : equation.letters()) pairs.push_back(cat(letter, "=", mapping.at(letter)));
    return join(pairs, ",");
}

std::string substitute(const Equation& equation, const Mapping& mapping) {
    Equation digits = equation;
    for (auto& word : digits.words) word = digits_of(word, mapping);
    return digits.text();
}

std::optional<std::string> fault_in(const Equation& equation, const Mapping& mapping) {
    if (mapping.empty()) return "is empty";
    const std::string letters = equation.letters();
    Strings absent;
    for (const char letter : letters) {
        if (!mapping.contains(letter)) absent.push_back(cat(letter));
    }
    if (!absent.empty()) return "has no digit for " + join(absent, ", ");

    const auto aside = [&](char key) {
        return has(letters, key) ? ""
                                 : cat(" (", key_name(key), " is not in the puzzle, but every key counts)");
    };
    std::map<unsigned, char> owners;
    for (const auto& [key, value] : mapping) {
        if (value > 9)
            return cat("gives ", key_name(key), " the value ", value, ", not a digit 0-9", aside(key));
        if (const auto [owner, is_new] = owners.emplace(value, key); !is_new) {
            return cat("gives ", value, " to both ", key_name(owner->second), " and ", key_name(key),
                       aside(owner->second), aside(key));
        }
    }

    const auto& [first, second, total] = equation.words;
    const std::string sum = add_decimal(digits_of(first, mapping), digits_of(second, mapping));
    if (sum == without_leading_zeros(digits_of(total, mapping))) return {};
    return cat("gives ", one_line(substitute(equation, mapping)), ", but the sum is ", one_line(sum));
}

}  // namespace pg::inline kinds::summation
