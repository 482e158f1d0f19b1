// Solves the tiling puzzle.
// To compile: g++ hmwk4.cc -o hmwk4
// To run: ./hmwk4 FILE

#include <cstdio>

struct Board {
    char tiles[9][5], laid[9][5];
    int count, width;

    bool fill(int cell, unsigned used) {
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
};

int main(int argc, char* argv[]) {
    char typed[4096];
    if (argc < 2 && (std::printf("File name: ") < 0 || std::scanf("%4095s", typed) != 1)) return 1;
    std::FILE* file = std::fopen(argc < 2 ? typed : argv[1], "r");
    Board b = {};
    while (b.count < 9 && std::fscanf(file, "%4s", b.tiles[b.count]) == 1) ++b.count;
    b.width = b.count == 4 ? 2 : 3;
    const bool solved = b.fill(0, 0);
    std::puts(solved ? "Yes, there is a solution." : "No, there is no solution.");
    for (int i = 0; solved && i < b.count; ++i)
        std::printf("%s%c", b.laid[i], (i + 1) % b.width ? ' ' : '\n');
}
