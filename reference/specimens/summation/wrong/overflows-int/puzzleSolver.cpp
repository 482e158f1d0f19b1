#include "puzzleSolver.hpp"

struct Search {
    std::string s1, s2, s3, letters;
    unsigned digit[128] = {};
    bool used[10] = {};

    unsigned of(char letter) const { return digit[static_cast<unsigned char>(letter)]; }

    unsigned long long value(const std::string& word) const {
        std::string digits;
        for (char letter : word) digits += static_cast<char>('0' + of(letter));
        return static_cast<unsigned long long>(std::stoi(digits));
    }

    bool adds_up() const { return value(s1) + value(s2) == value(s3); }

    bool assign(std::size_t next) {
        if (next == letters.size()) return adds_up();
        for (unsigned d = 0; d < 10; ++d) {
            if (used[d]) continue;
            used[d] = true;
            digit[static_cast<unsigned char>(letters[next])] = d;
            if (assign(next + 1)) return true;
            used[d] = false;
        }
        return false;
    }
};

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    Search search{s1, s2, s3, ""};
    for (char letter : s1 + s2 + s3) {
        if (search.letters.find(letter) == std::string::npos) search.letters += letter;
    }
    if (search.letters.size() > 10) return false;
    if (!search.assign(0)) return false;
    for (char letter : search.letters) mapping[letter] = search.of(letter);
    return true;
}
