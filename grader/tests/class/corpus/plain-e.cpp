#include "puzzleSolver.hpp"
#include <unordered_set>
#include <vector>

unsigned getValue(const std::string& str, std::unordered_map<char, unsigned>& mapping) {
    unsigned sum = 0;
    unsigned place = 1;
    for (int i = str.size() - 1; i >= 0; i--) {
        sum += mapping[str[i]] * place;
        place *= 10;
    }
    return sum;
}

bool backtrack(const std::string& s1, const std::string& s2, const std::string& s3,
               std::unordered_map<char, unsigned>& mapping, std::vector<char>& letters,
               std::unordered_set<unsigned>& usedDigits, size_t pos) {
    if (pos == letters.size()) {
        return getValue(s1, mapping) + getValue(s2, mapping) == getValue(s3, mapping);
    }
    for (unsigned d = 0; d < 10; d++) {
        if (usedDigits.find(d) == usedDigits.end()) {
            mapping[letters[pos]] = d;
            usedDigits.insert(d);
            if (backtrack(s1, s2, s3, mapping, letters, usedDigits, pos + 1)) return true;
            usedDigits.erase(d);
            mapping.erase(letters[pos]);
        }
    }
    return false;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    std::unordered_set<char> seen;
    for (char c : s1) seen.insert(c);
    for (char c : s2) seen.insert(c);
    for (char c : s3) seen.insert(c);
    if (seen.size() > 10) return false;
    std::vector<char> letters(seen.begin(), seen.end());
    std::unordered_set<unsigned> usedDigits;
    return backtrack(s1, s2, s3, mapping, letters, usedDigits, 0);
}
