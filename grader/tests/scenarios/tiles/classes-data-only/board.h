#pragma once

struct Board {
    char tiles[9][5], laid[9][5];
    int count, width;
};

inline bool fill(Board& b, int cell, unsigned used) {
    if (cell == b.count) return true;
    for (int pose = 0; pose < 4 * b.count; ++pose) {
        if (used >> pose / 4 & 1) continue;
        for (int side = 0; side < 4; ++side) b.laid[cell][side] = b.tiles[pose / 4][(side + pose) % 4];
        if (cell % b.width > 0 && (b.laid[cell - 1][1] ^ b.laid[cell][3]) != 32) continue;
        if (cell >= b.width && (b.laid[cell - b.width][2] ^ b.laid[cell][0]) != 32) continue;
        if (fill(b, cell + 1, used | 1 << pose / 4)) return true;
    }
    return false;
}
