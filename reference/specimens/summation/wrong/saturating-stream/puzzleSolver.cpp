#include "puzzleSolver.hpp"

#include <sstream>

std::string first, second, total, letters;
int digitOf[26];
bool used[10];
bool found;
std::size_t unitLetters;

unsigned valueOf(std::string word) {
    for (char& letter : word) letter = static_cast<char>('0' + digitOf[letter - 'A']);
    unsigned value = 0;
    std::istringstream(word) >> value;
    return value;
}

bool unitsHold() {
    const int units = digitOf[first.back() - 'A'] + digitOf[second.back() - 'A'];
    return units % 10 == digitOf[total.back() - 'A'];
}

void search(std::size_t next) {
    if (next == unitLetters && !unitsHold()) return;
    if (next == letters.size()) {
        found = valueOf(first) + valueOf(second) == valueOf(total);
        return;
    }
    for (int digit = 9; digit >= 0 && !found; --digit) {
        if (used[digit]) continue;
        used[digit] = true;
        digitOf[letters[next] - 'A'] = digit;
        search(next + 1);
        if (!found) used[digit] = false;
    }
}

void note(char letter) {
    if (letters.find(letter) == std::string::npos) letters += letter;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    first = s1;
    second = s2;
    total = s3;
    letters.clear();
    found = false;
    for (int digit = 0; digit < 10; ++digit) used[digit] = false;

    note(s1.back());
    note(s2.back());
    note(s3.back());
    unitLetters = letters.size();
    for (char letter : s1) note(letter);
    for (char letter : s2) note(letter);
    for (char letter : s3) note(letter);
    if (letters.size() > 10) return false;

    search(0);
    if (!found) return false;
    for (char letter : letters) mapping[letter] = static_cast<unsigned>(digitOf[letter - 'A']);
    return true;
}
