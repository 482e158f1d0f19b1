#include "puzzleSolver.hpp"
#include <cmath>

bool verifySolution(std::string s1, std::string s2, std::string s3, const std::unordered_map<char, unsigned>& mapping) {
    unsigned n1 = 0, n2 = 0, n3 = 0;
    for (unsigned i = 0; i < s1.length(); i++) n1 = n1 * 10 + mapping.at(s1[i]);
    for (unsigned i = 0; i < s2.length(); i++) n2 = n2 * 10 + mapping.at(s2[i]);
    for (unsigned i = 0; i < s3.length(); i++) n3 = n3 * 10 + mapping.at(s3[i]);
    return n1 + n2 == n3;
}

bool solve(const std::string& s1, const std::string& s2, const std::string& s3, std::string left, bool taken[],
           std::unordered_map<char, unsigned>& mapping) {
    if (left.empty()) return verifySolution(s1, s2, s3, mapping);
    for (unsigned i = 0; i < 10; i++) {
        if (taken[i]) continue;
        taken[i] = true;
        mapping[left[0]] = i;
        if (solve(s1, s2, s3, left.substr(1), taken, mapping)) return true;
        taken[i] = false;
    }
    return false;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    std::string all = s1 + s2 + s3;
    std::string letters = "";
    for (unsigned i = 0; i < all.length(); i++) {
        if (letters.find(all[i]) == std::string::npos) letters += all[i];
    }
    bool taken[10] = {false};
    return solve(s1, s2, s3, letters, taken, mapping);
}
