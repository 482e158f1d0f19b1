#include "puzzleSolver.hpp"

struct Search {
    std::string s1, s2, s3, letters;
    unsigned digit[128] = {};
    bool used[10] = {};

    unsigned of(char letter) const { return digit[static_cast<unsigned char>(letter)]; }

    float value(const std::string& word) const {
        float total = 0;
        for (char letter : word) total = total * 10 + static_cast<float>(of(letter));
        return total;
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
