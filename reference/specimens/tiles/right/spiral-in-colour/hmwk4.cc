/*
 * The tiling puzzle, solved from the centre outwards.
 * Compile with make, and run as ./hmwk4 FILE.
 */
#include <cstdio>

#include "Grid.hpp"

int main(int argc, char* argv[]) {
    char typed[4096] = "";
    if (argc < 2) {
        std::printf("> input file: ");
        if (std::scanf("%4095s", typed) != 1) return 1;
    }
    std::FILE* file = std::fopen(argc < 2 ? typed : argv[1], "r");
    if (file == nullptr) return 1;
    Grid grid;
    char letters[5];
    for (int i = 0; i < 9 && std::fscanf(file, "%4s", letters) == 1; ++i) grid.addTile(letters);
    if (grid.solve()) {
        std::printf("\033[32mYES, THERE IS A SOLUTION\033[0m\r\n");
        grid.show();
    } else {
        std::printf("\033[31mThere isn't a solution\033[0m\r\n");
    }
    std::printf("Goodbye!\r\n");
}
