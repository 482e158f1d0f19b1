// Solves the tiling puzzle by backtracking.
// To compile: g++ hmwk4.cc -o hmwk4
// To run: ./hmwk4 FILE

#include "board.h"

int main(int argc, char* argv[]) {
    char typed[4096] = "";
    if (argc < 2) {
        std::printf("File name: ");
        if (std::scanf("%4095s", typed) != 1) return 1;
    }
    std::FILE* file = std::fopen(argc < 2 ? typed : argv[1], "r");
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
