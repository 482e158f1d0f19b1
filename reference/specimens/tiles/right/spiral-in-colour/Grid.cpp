#include "Grid.hpp"

#include <cstdio>
#include <cstring>

void Grid::addTile(const char* letters) { std::memcpy(pile[pileSize++], letters, 4); }

bool Grid::solve(int step) {
    static const int spiral[9][2] = {{2, 2}, {1, 2}, {1, 1}, {2, 1}, {3, 1}, {3, 2}, {3, 3}, {2, 3}, {1, 3}};
    static const int towards[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    if (step == pileSize) return true;
    const int row = spiral[step][0], column = spiral[step][1];
    for (int tile = 0; tile < pileSize; ++tile) {
        if ((laid >> tile & 1U) != 0) continue;
        for (int turn = 0; turn < 4; ++turn) {
            bool good = true;
            for (int side = 0; side < 4; ++side) {
                const char mine = cell[row][column][side] = pile[tile][(side + turn) % 4];
                const char theirs = cell[row + towards[side][0]][column + towards[side][1]][(side + 2) % 4];
                good = good && (theirs == 0 || (mine ^ theirs) == 32);
            }
            laid ^= 1U << tile;
            if (good && solve(step + 1)) return true;
            laid ^= 1U << tile;
        }
    }
    std::memset(cell[row][column], 0, 4);
    return false;
}

void Grid::show() const {
    const int width = pileSize == 4 ? 2 : 3;
    for (int row = 1; row <= width; ++row) {
        for (int line = 0; line < 5; ++line) {
            for (int column = 1; column <= width; ++column) {
                const char* edge = cell[row][column];
                if (line == 0 || line == 4) {
                    std::printf("+-----+ ");
                } else if (line == 2) {
                    std::printf("|\033[36m%c   %c\033[0m| ", edge[3], edge[1]);
                } else {
                    std::printf("|  \033[36m%c\033[0m  | ", edge[line - 1]);
                }
            }
            std::printf("\r\n");
        }
    }
}
