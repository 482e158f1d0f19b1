#include <string>
#include <unordered_map>

using Map = std::unordered_map<char, unsigned>;

static unsigned long long value(const std::string& word, Map& m) {
    unsigned long long total = 0;
    for (char c : word) total = total * 10 + m[c];
    return total;
}

static std::string letters_of(const std::string& all) {
    std::string letters;
    for (char c : all) {
        if (letters.find(c) == std::string::npos) letters += c;
    }
    return letters;
}

static bool give(const std::string& a, const std::string& b, const std::string& c, std::string left,
                 unsigned digit, Map& m) {
    if (left.empty()) return value(a, m) + value(b, m) == value(c, m);
    if (digit == 10) return false;
    if (give(a, b, c, left, digit + 1, m)) return true;
    for (size_t i = 0; i < left.size(); ++i) {
        m[left[i]] = digit;
        if (give(a, b, c, left.substr(0, i) + left.substr(i + 1), digit + 1, m)) return true;
    }
    return false;
}

bool puzzleSolver(const std::string& a, const std::string& b, const std::string& c, Map& m) {
    return give(a, b, c, letters_of(a + b + c), 0, m);
}
