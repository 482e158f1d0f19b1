// Solves the 3x3 tiling puzzle with one loop.
// To compile: g++ hmwk4.cc -o hmwk4
// To run: ./hmwk4 FILE

#include <cstdio>

#include "odometer.h"

int main(int argc, char* argv[]) {
    char typed[4096] = "";
    if (argc < 2) {
        std::printf("Which file? ");
        if (std::scanf("%4095s", typed) != 1) return 1;
    }
    std::FILE* file = std::fopen(argc < 2 ? typed : argv[1], "r");
    if (file == nullptr) return 1;
    Odometer o{};
    std::puts("Tiles read:");
    for (int i = 0; i < 9; ++i) {
        if (std::fscanf(file, "%4s", o.tiles[i]) != 1) return 2;
        std::printf("%s%c", o.tiles[i], i % 3 == 2 ? '\n' : ' ');
    }
    if (!o.run()) {
        std::puts("This puzzle cannot be solved.");
        return 1;
    }
    std::puts("Solution found!");
    for (int row = 0; row < 3; ++row) {
        for (int cell = row; cell < 9; cell += 3) std::printf("  %c    ", o.edge(cell, 0));
        std::puts("");
        for (int cell = row; cell < 9; cell += 3) std::printf("%c   %c  ", o.edge(cell, 3), o.edge(cell, 1));
        std::puts("");
        for (int cell = row; cell < 9; cell += 3) std::printf("  %c    ", o.edge(cell, 2));
        std::puts("\n");
    }
}
