#include "puzzleSolver.hpp"

static std::string words[3], letters;
static unsigned digit[128];

static unsigned value(const std::string& word) {
    unsigned total = 0;
    for (int letter : word) total = total * 10 + digit[letter];
    return total;
}

static bool adds_up() { return value(words[0]) + value(words[1]) == value(words[2]); }

static unsigned long long ten_to(std::size_t power) { return power == 0 ? 1 : 10 * ten_to(power - 1); }

static bool count_up() {
    const unsigned long long end = ten_to(letters.size());
    for (unsigned long long number = 0; number < end; ++number) {
        unsigned long long rest = number;
        unsigned used = 0, repeated = 0;
        for (int letter : letters) {
            digit[letter] = rest % 10;
            rest /= 10;
            repeated |= used & 1 << digit[letter];
            used |= 1 << digit[letter];
        }
        if (!repeated && adds_up()) return true;
    }
    return false;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    words[0] = s1, words[1] = s2, words[2] = s3;
    letters.clear();
    for (char letter : s1 + s2 + s3) {
        if (letters.find(letter) == std::string::npos) letters += letter;
    }
    if (!count_up()) return false;
    for (char letter : letters) mapping[letter] = digit[int(letter)];
    return true;
}
