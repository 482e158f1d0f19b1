#include "puzzleSolver.hpp"

static char from_right(const std::string& word, std::size_t place) {
    return place < word.size() ? word[word.size() - 1 - place] : '0';
}

static std::string replaced(std::string word, char letter, char digit) {
    for (char& c : word) {
        if (c == letter) c = digit;
    }
    return word;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    int carry = 0;
    for (std::size_t place = 0; place < s1.size() || place < s2.size() || place < s3.size(); ++place) {
        const char column[] = {from_right(s1, place), from_right(s2, place), from_right(s3, place)};
        for (char letter : column) {
            if (letter <= '9') continue;
            const std::string all = s1 + s2 + s3;
            for (char digit = '0'; digit <= '9'; ++digit) {
                if (all.find(digit) != std::string::npos) continue;
                mapping[letter] = static_cast<unsigned>(digit - '0');
                if (puzzleSolver(replaced(s1, letter, digit), replaced(s2, letter, digit),
                                 replaced(s3, letter, digit), mapping))
                    return true;
            }
            return false;
        }
        const int total = (column[0] - '0') + (column[1] - '0') + carry;
        if (total % 10 != column[2] - '0') return false;
        carry = total / 10;
    }
    return carry == 0;
}
