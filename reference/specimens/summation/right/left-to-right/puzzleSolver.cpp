#include "puzzleSolver.hpp"

#include <cstdio>

namespace {

std::string cells;  // the columns from left to right, three cells each, with ' ' for a gap
int digit_of[128];
bool taken[10];

bool visit(std::size_t cell, int owed);

int at(std::size_t cell) { return digit_of[static_cast<int>(cells[cell])]; }

// `owed` is the carry that this column must send to its left.
bool advance(std::size_t cell, int owed) {
    if (cell % 3 != 2) return visit(cell + 1, owed);
    const int needed = at(cell) + 10 * owed - at(cell - 1) - at(cell - 2);
    return (needed == 0 || needed == 1) && visit(cell + 1, needed);
}

bool visit(std::size_t cell, int owed) {
    if (cell == cells.size()) return owed == 0;
    int& digit = digit_of[static_cast<int>(cells[cell])];
    if (digit >= 0) return advance(cell, owed);
    for (digit = 0; digit < 10; ++digit) {
        if (taken[digit]) continue;
        taken[digit] = true;
        if (advance(cell, owed)) return true;
        taken[digit] = false;
    }
    digit = -1;
    return false;
}

}  // namespace

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    std::printf("solving %s + %s = %s\n", s1.c_str(), s2.c_str(), s3.c_str());
    cells.clear();
    for (bool& flag : taken) flag = false;
    for (int letter = 'A'; letter <= 'Z'; ++letter) digit_of[letter] = -1;
    for (std::size_t place = s1.size() + s2.size() + s3.size(); place > 0; --place) {
        for (const std::string* word : {&s1, &s2, &s3})
            cells += place <= word->size() ? (*word)[word->size() - place] : ' ';
    }
    if (!visit(0, 0)) return false;

    char spare = 0;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        const int digit = digit_of[static_cast<int>(letter)];
        if (digit >= 0) mapping[letter] = static_cast<unsigned>(digit);
        if (digit < 0) spare = letter;
    }
    for (unsigned digit = 0; digit < 10; ++digit) {
        if (!taken[digit]) mapping[spare] = digit;
    }
    return true;
}
