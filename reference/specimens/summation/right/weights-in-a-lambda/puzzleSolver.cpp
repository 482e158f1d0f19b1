#include "puzzleSolver.hpp"

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    unsigned weight[26] = {};
    bool present[26] = {};
    const auto weigh = [&](const std::string& word, unsigned place) {
        for (auto letter = word.rbegin(); letter != word.rend(); ++letter, place *= 10) {
            weight[*letter - 'A'] += place;
            present[*letter - 'A'] = true;
        }
    };
    weigh(s1, 1);
    weigh(s2, 1);
    weigh(s3, ~0U);

    const auto search = [&](const auto& self, int letter, unsigned used, unsigned total) -> bool {
        while (letter < 26 && !present[letter]) ++letter;
        if (letter == 26) return total == 0;
        for (unsigned digit = 10; digit-- > 0;) {
            if ((used >> digit & 1U) != 0) continue;
            if (self(self, letter + 1, used | 1U << digit, total + weight[letter] * digit)) {
                mapping[static_cast<char>('A' + letter)] = digit;
                return true;
            }
        }
        return false;
    };
    return search(search, 0, 0, 0);
}
