#ifndef PUZZLE_SOLVER_HPP
#define PUZZLE_SOLVER_HPP

#include <cstdint>
#include <string>
#include <unordered_map>

/// Whether distinct digits for the letters can make s1 + s2 equal s3. If so, `mapping` holds one such choice.
/// A word may start with 0, and may be of any length.
bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping);

/// How many mappings solve s1 + s2 = s3.
std::uint64_t count_solutions(const std::string& s1, const std::string& s2, const std::string& s3);

#endif
