#include <algorithm>

#include "puzzleSolver.hpp"

using std::next_permutation;

static std::string words[3], letters;
static unsigned digit[128];

static unsigned value(const std::string& word) {
    unsigned total = 0;
    for (int letter : word) total = total * 10 + digit[letter];
    return total;
}

static bool adds_up() { return value(words[0]) + value(words[1]) == value(words[2]); }

static bool assign(std::size_t next, unsigned used) {
    if (next == letters.size()) return adds_up();
    for (unsigned d = 0; d < 10; ++d) {
        if (used >> d & 1) continue;
        digit[int(letters[next])] = d;
        if (assign(next + 1, used | 1 << d)) return true;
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
    next_permutation(letters.data(), letters.data() + letters.size());
    if (!assign(0, 0)) return false;
    for (char letter : letters) mapping[letter] = digit[int(letter)];
    return true;
}
