#include "search.hpp"

std::string words[3], letters;
unsigned digit[128];

static unsigned value(const std::string& word) {
    unsigned total = 0;
    for (int letter : word) total = total * 10 + digit[letter];
    return total;
}

static bool adds_up() { return value(words[0]) + value(words[1]) == value(words[2]); }

bool assign(std::size_t next, unsigned used) {
    if (next == letters.size()) return adds_up();
    for (unsigned d = 0; d < 10; ++d) {
        if (used >> d & 1) continue;
        digit[int(letters[next])] = d;
        if (assign(next + 1, used | 1 << d)) return true;
    }
    return false;
}
