#ifndef PUZZLE_SOLVER_HPP
#define PUZZLE_SOLVER_HPP

#include <string>
#include <unordered_map>

bool puzzleSolver(std::string s1, std::string s2, std::string s3,
                  std::unordered_map<char, unsigned>& mapping);

#endif
