// Name: (your name)
// To compile: (the commands)
// To run: (the command)

#include <iostream>

// Lay nine tiles in a 3x3 square so that any two edges that touch show the same letter, once as a capital and
// once in lower case. You may move and turn a tile, but not flip it over.
//
// - The tiles are in the file that the first argument names. With no argument, ask for the name and read it
//   from std::cin.
// - The file has three lines of three tiles. A tile such as aDBc lists its north, east, south and west edges.
// - If the tiles fit, print "Yes, there is a solution." and draw the board. Any right board will do.
// - If they do not, print "No, there is no solution."
// - Write classes of your own, in library files beside this one (tile.h and tile.cc, say), add a makefile,
//   and fill in the three lines at the top.
// - Speed counts. A program that solves only 2x2 puzzles (two lines of two tiles) can earn up to 90 points.
//
// `make test` grades your work.
int main([[maybe_unused]] int argc, [[maybe_unused]] char* argv[]) {
    std::cout << "This program is not written yet.\n";
    return 0;
}
