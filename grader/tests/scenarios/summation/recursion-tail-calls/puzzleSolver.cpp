#include "puzzleSolver.hpp"

static std::string words[3], letters;
static unsigned digit[128];

static unsigned value(const std::string& word) {
    unsigned total = 0;
    for (int letter : word) total = total * 10 + digit[letter];
    return total;
}

static bool adds_up() { return value(words[0]) + value(words[1]) == value(words[2]); }

static bool step(std::size_t next, unsigned d, unsigned used) {
    if (next == letters.size() && adds_up()) return true;
    while (d < 10 && (used >> d & 1)) ++d;
    if (next < letters.size() && d < 10) {
        digit[int(letters[next])] = d;
        return step(next + 1, 0, used | 1 << d);
    }
    if (next == 0) return false;
    d = digit[int(letters[next - 1])];
    return step(next - 1, d + 1, used ^ 1 << d);
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    words[0] = s1, words[1] = s2, words[2] = s3;
    letters.clear();
    for (char letter : s1 + s2 + s3) {
        if (letters.find(letter) == std::string::npos) letters += letter;
    }
    if (!step(0, 0, 0)) return false;
    for (char letter : letters) mapping[letter] = digit[int(letter)];
    return true;
}
