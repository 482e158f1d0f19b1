#include "puzzleSolver.hpp"

static bool digitInUse(const std::unordered_map<char, unsigned>& mapping, unsigned digit) {
    for (auto it = mapping.begin(); it != mapping.end(); ++it) {
        if (it->second == digit) return true;
    }
    return false;
}

static unsigned long wordValue(const std::string& word, const std::unordered_map<char, unsigned>& mapping) {
    unsigned long value = 0;
    for (char letter : word) {
        value *= 10;
        value += mapping.at(letter);
    }
    return value;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    for (char letter : s1 + s2 + s3) {
        if (mapping.count(letter)) continue;
        for (unsigned digit = 0; digit <= 9; ++digit) {
            if (digitInUse(mapping, digit)) continue;
            mapping[letter] = digit;
            if (puzzleSolver(s1, s2, s3, mapping)) return true;
            mapping.erase(letter);
        }
        return false;
    }
    return wordValue(s1, mapping) + wordValue(s2, mapping) == wordValue(s3, mapping);
}
