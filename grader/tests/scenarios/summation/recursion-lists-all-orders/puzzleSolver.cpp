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

static std::string orders;

static void list(const std::string& chosen) {
    if (chosen.size() == 5) {
        orders += chosen;
        return;
    }
    for (char digit = '0'; digit <= '9'; ++digit) {
        if (chosen.find(digit) == std::string::npos) list(chosen + digit);
    }
}

bool puzzleSolver(const std::string& a, const std::string& b, const std::string& c, Map& m) {
    const std::string letters = letters_of(a + b + c);
    list("");
    for (size_t at = 0; at < orders.size() && letters.size() <= 5; at += 5) {
        for (size_t i = 0; i < letters.size(); ++i) m[letters[i]] = orders[at + i] - '0';
        if (value(a, m) + value(b, m) == value(c, m)) return true;
    }
    return false;
}
