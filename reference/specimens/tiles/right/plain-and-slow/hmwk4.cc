// Solves the tiling puzzle by trying each tile in each place.
// To compile: g++ hmwk4.cc puzzle.cc -o hmwk4
// To run: ./hmwk4 FILE

#include <fstream>
#include <iostream>

#include "puzzle.h"

int main(int argc, char* argv[]) {
    std::string name;
    if (argc > 1) {
        name = argv[1];
    } else {
        std::cout << "Please enter a file name:" << std::endl;
        std::cin >> name;
    }
    std::ifstream in(name);
    Puzzle puzzle;
    for (std::string tile; in >> tile;) puzzle.add(tile);
    if (puzzle.solve()) {
        std::cout << "Yes, there is a solution.\n\n" << puzzle.picture();
    } else {
        std::cout << "No, there is no solution.\n";
    }
}
