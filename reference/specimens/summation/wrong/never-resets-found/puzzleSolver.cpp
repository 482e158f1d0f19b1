#include "puzzleSolver.hpp"

bool found = false;

// Goes through the columns from the right. Each word loses its last letter as it is added in.
void search(std::string a, std::string b, std::string c, unsigned carry, unsigned taken,
            std::unordered_map<char, unsigned> digits, std::unordered_map<char, unsigned>& answer) {
    if (a.empty() && b.empty() && c.empty()) {
        if (carry != 0) return;
        found = true;
        answer = digits;
        return;
    }
    unsigned column[3] = {0, 0, 0};
    std::string rest[3] = {a, b, c};
    for (int row = 0; row < 3; ++row) {
        if (rest[row].empty()) continue;
        const char letter = rest[row].back();
        if (digits.count(letter) == 0) {
            for (unsigned d = 0; d < 10 && answer.empty(); ++d) {
                digits[letter] = d;
                if ((taken >> d & 1) == 0) search(a, b, c, carry, taken | 1u << d, digits, answer);
            }
            return;
        }
        column[row] = digits[letter];
        rest[row].pop_back();
    }
    const unsigned total = column[0] + column[1] + carry;
    if (total % 10 == column[2]) search(rest[0], rest[1], rest[2], total / 10, taken, digits, answer);
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    search(s1, s2, s3, 0, 0, {}, mapping);
    return found;
}
