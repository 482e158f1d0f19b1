#include "puzzleSolver.hpp"
#include <algorithm>
#include <vector>

long convert(std::string s, std::unordered_map<char, unsigned>& m) {
    std::string digits;
    for (auto ch : s) digits += std::to_string(m[ch]);
    return std::stol(digits);
}

bool search(const std::string& a, const std::string& b, const std::string& c, std::vector<char> chars,
            std::vector<unsigned> nums, std::unordered_map<char, unsigned>& m) {
    if (chars.size() == 0) {
        if (convert(a, m) + convert(b, m) == convert(c, m))
            return true;
        else
            return false;
    }
    char current = chars.back();
    chars.pop_back();
    for (int i = 0; i < (int)nums.size(); i++) {
        std::vector<unsigned> rest = nums;
        rest.erase(rest.begin() + i);
        m[current] = nums[i];
        if (search(a, b, c, chars, rest, m)) return true;
    }
    return false;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    std::vector<char> chars;
    for (auto ch : s1 + s2 + s3) {
        if (std::find(chars.begin(), chars.end(), ch) == chars.end()) chars.push_back(ch);
    }
    return search(s1, s2, s3, chars, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, mapping);
}
