#ifndef BOARD_H
#define BOARD_H

#include <cstdio>
#include <cstring>

class Board {
public:
    void read(std::FILE* file) {
        while (count < 9 && std::fscanf(file, "%4s", tiles[count]) == 1) ++count;
    }

    bool fill(int cell) {
        if (cell == 9) return true;
        for (int i = 0; i < count; ++i) {
            if (used[i] || hasFreeCopy(i)) continue;
            used[i] = true;
            for (int turn = 0; turn < turnsOf(tiles[i]); ++turn) {
                for (int side = 0; side < 4; ++side) at[cell][side] = tiles[i][(side + turn) % 4];
                if (fits(cell) && fill(cell + 1)) return true;
            }
            used[i] = false;
        }
        return false;
    }

    void print() const {
        for (int cell = 0; cell < 9; ++cell) std::printf("%s%c", at[cell], cell % 3 == 2 ? '\n' : ' ');
    }

private:
    static bool match(char a, char b) {
        if (a == 'a') return b == 'A';
        if (a == 'b') return b == 'B';
        if (a == 'c') return b == 'C';
        if (a == 'd') return b == 'D';
        if (a == 'A') return b == 'a';
        if (a == 'B') return b == 'b';
        if (a == 'C') return b == 'c';
        return b == 'd';
    }

    static int turnsOf(const char* tile) {
        if (tile[0] != tile[2] || tile[1] != tile[3]) return 4;
        return tile[0] == tile[1] ? 1 : 2;
    }

    // An earlier copy has been tried in this cell already.
    bool hasFreeCopy(int i) const {
        for (int earlier = 0; earlier < i; ++earlier) {
            if (!used[earlier] && std::memcmp(tiles[earlier], tiles[i], 4) == 0) return true;
        }
        return false;
    }

    bool beside(int left, int right) const { return match(at[left][1], at[right][3]); }
    bool above(int upper, int lower) const { return match(at[upper][2], at[lower][0]); }

    bool fits(int cell) const {
        if (cell == 1) return beside(0, 1);
        if (cell == 2) return beside(1, 2);
        if (cell == 3) return above(0, 3);
        if (cell == 4) return beside(3, 4) && above(1, 4);
        if (cell == 5) return beside(4, 5) && above(2, 5);
        if (cell == 6) return above(3, 6);
        if (cell == 7) return beside(6, 7) && above(4, 7);
        if (cell == 8) return beside(7, 8) && above(5, 8);
        return true;
    }

    char tiles[9][5] = {};
    char at[9][5] = {};  // north, east, south, west
    bool used[9] = {};
    int count = 0;
};

#endif
