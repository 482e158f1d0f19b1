#include "puzzleSolver.hpp"
#include <set>
#include <vector>

unsigned toNumber(const std::string& word, std::unordered_map<char, unsigned>& mapping) {
    unsigned result = 0;
    for (char c : word) {
        result = result * 10 + mapping[c];
    }
    return result;
}

bool helper(const std::string& s1, const std::string& s2, const std::string& s3,
            std::unordered_map<char, unsigned>& mapping, std::vector<char>& letters, std::vector<bool>& used,
            unsigned index) {
    if (index == letters.size()) {
        return toNumber(s1, mapping) + toNumber(s2, mapping) == toNumber(s3, mapping);
    }
    for (unsigned i = 0; i < 10; i++) {
        if (!used[i]) {
            used[i] = true;
            mapping[letters[index]] = i;
            if (helper(s1, s2, s3, mapping, letters, used, index + 1)) {
                return true;
            }
            used[i] = false;
        }
    }
    return false;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    std::set<char> unique;
    for (char c : s1 + s2 + s3) unique.insert(c);
    std::vector<char> letters(unique.begin(), unique.end());
    std::vector<bool> used(10, false);
    return helper(s1, s2, s3, mapping, letters, used, 0);
}
