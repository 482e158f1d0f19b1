// Solves the tiling puzzle by backtracking.
// To compile: g++ hmwk4.cc -o hmwk4
// To run: ./hmwk4 FILE

#include "board.h"

int main(int argc, char* argv[]) {
    if (argc < 2) return 1;
    std::FILE* file = std::fopen(argv[1], "r");
    if (file == nullptr) return 1;
    Board board;
    board.read(file);
    if (board.fill(0)) {
        std::puts("Yes, there is a solution.");
        board.print();
    } else {
        std::puts("No, there is no solution.");
    }
}
