#include "board.h"

bool Board::fill(int cell, unsigned used) {
    if (cell == count) return true;
    for (int pose = 0; pose < 4 * count; ++pose) {
        if (used >> pose / 4 & 1) continue;
        for (int side = 0; side < 4; ++side) laid[cell][side] = tiles[pose / 4][(side + pose) % 4];
        if (cell % width > 0 && (laid[cell - 1][1] ^ laid[cell][3]) != 32) continue;
        if (cell >= width && (laid[cell - width][2] ^ laid[cell][0]) != 32) continue;
        if (fill(cell + 1, used | 1 << pose / 4)) return true;
    }
    return false;
}
