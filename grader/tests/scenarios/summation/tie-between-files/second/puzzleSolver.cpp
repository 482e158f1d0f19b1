#include "puzzleSolver.hpp"

bool puzzleSolver(const std::string&, const std::string&, const std::string&,
                  std::unordered_map<char, unsigned>&) {
    return false;
}
