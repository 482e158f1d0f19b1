// The reference solution to the tiling problem: arranges nine tiles (or four) in a square so that every two
// edges that touch show one letter in its two cases.
//
// To compile: make
//         or: g++ -c tile.cc board.cc solver.cc && g++ hmwk4.cc -o hmwk4 tile.o board.o solver.o
// To run:     ./hmwk4 FILE
//         or: ./hmwk4, which asks for the file's name

#include <fstream>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "board.h"
#include "solver.h"
#include "tile.h"

namespace {

std::string ask_for_file_name() {
    std::cout << "Name of the tile file: " << std::flush;
    std::string name;
    std::getline(std::cin, name);
    return name;
}

std::vector<Tile> read_tiles(const std::string& file_name) {
    std::ifstream file(file_name);
    if (!file) throw std::runtime_error("cannot open the file");
    std::vector<Tile> tiles;
    for (std::string word; file >> word;) tiles.emplace_back(word);
    if (file.bad()) throw std::runtime_error("cannot read the file");
    return tiles;
}

}  // namespace

int main(int argc, char* argv[]) {
    const std::string file_name = argc > 1 ? argv[1] : ask_for_file_name();
    if (file_name.empty()) {
        std::cerr << "hmwk4: no file name given\n";
        return 1;
    }
    try {
        const std::optional<Board> board = Solver(read_tiles(file_name)).solve();
        if (board) {
            std::cout << "Yes, there is a solution.\n\n";
            board->draw(std::cout);
        } else {
            std::cout << "No, there is no solution.\n";
        }
    } catch (const std::exception& error) {
        std::cerr << "hmwk4: " << file_name << ": " << error.what() << '\n';
        return 1;
    }
    return 0;
}
