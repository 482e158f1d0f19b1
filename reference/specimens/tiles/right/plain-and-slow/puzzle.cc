#include "puzzle.h"

#include <cctype>

static bool matches(char a, char b) { return a != b && std::tolower(a) == std::tolower(b); }

bool Puzzle::allMatch() const {
    for (std::size_t i = 0; i < laid.size(); i++) {
        if (i % size() != 0 && !matches(laid[i - 1][1], laid[i][3])) return false;
        if (i >= size() && !matches(laid[i - size()][2], laid[i][0])) return false;
    }
    return true;
}

bool Puzzle::solve() {
    if (!allMatch()) return false;
    if (loose.empty()) return true;
    for (std::size_t i = 0; i < loose.size(); i++) {
        std::string tile = loose.front();
        loose.erase(loose.begin());
        for (int turn = 0; turn < 4; turn++) {
            tile = tile.substr(3) + tile.substr(0, 3);
            laid.push_back(tile);
            const std::vector<std::string> saved = loose;
            if (solve()) return true;
            loose = saved;
            laid.pop_back();
        }
        loose.push_back(tile);
    }
    return false;
}

std::string Puzzle::picture() const {
    const std::string border = std::string(size() * 12 + 1, '-') + "\n";
    std::string text = border;
    for (std::size_t row = 0; row < size(); row++) {
        std::string top = "|", gap = "|", middle = "|", bottom = "|";
        for (std::size_t column = 0; column < size(); column++) {
            const std::string& tile = laid[row * size() + column];
            top += "     " + tile.substr(0, 1) + "     |";
            gap += "           |";
            middle += tile.substr(3, 1) + "         " + tile.substr(1, 1) + "|";
            bottom += "     " + tile.substr(2, 1) + "     |";
        }
        text += top + "\n" + gap + "\n" + middle + "\n" + gap + "\n" + bottom + "\n" + border;
    }
    return text;
}
