#include "puzzleSolver.hpp"

using Mapping = std::unordered_map<char, unsigned>;

unsigned long valueOf(const std::string& word, Mapping& mapping) {
    unsigned long value = 0;
    for (char letter : word) value = value * 10 + mapping[letter];
    return value;
}

bool verifySolution(const std::string& s1, const std::string& s2, const std::string& s3, Mapping& mapping) {
    return valueOf(s1, mapping) + valueOf(s2, mapping) == valueOf(s3, mapping);
}

bool tryAll(const std::string& s1, const std::string& s2, const std::string& s3, const std::string& letters,
            const std::string& digits, Mapping& mapping) {
    if (letters.empty()) return verifySolution(s1, s2, s3, mapping);
    for (std::size_t i = 0; i < digits.size(); i++) {
        mapping[letters[0]] = static_cast<unsigned>(digits[i] - '0');
        if (tryAll(s1, s2, s3, letters.substr(1), digits.substr(0, i) + digits.substr(i + 1), mapping))
            return true;
    }
    return false;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    std::string letters;
    for (char letter : s1 + s2 + s3) {
        if (letters.find(letter) == std::string::npos) letters += letter;
    }
    return tryAll(s1, s2, s3, letters, "0123456789", mapping);
}
