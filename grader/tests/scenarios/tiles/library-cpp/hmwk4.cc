// Solves the tiling puzzle.
// To compile: g++ hmwk4.cc board.cpp -o hmwk4
// To run: ./hmwk4 FILE

#include <cstdio>

#include "board.h"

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
