#include "puzzleSolver.hpp"

// Find a different digit for each letter so that s1 + s2 equals s3. For POT + PAN = BIB, one answer is
// 231 + 274 = 505.
//
// - If there is a way, put every letter's digit in `mapping` and return true. Any right answer will do.
// - If there is none, return false.
// - The words are capital letters, and never empty. `mapping` starts out empty.
// - A word may start with 0, and may be worth as much as 4,294,967,295, which is too much for an int.
// - Recursion must do the searching, here or in a helper. Listing permutations does not count, whether with
//   the standard library's function or with one of your own.
//
// `make test` grades your work. `make unit` runs your own tests, in tests.cpp.
bool puzzleSolver([[maybe_unused]] const std::string& s1, [[maybe_unused]] const std::string& s2,
                  [[maybe_unused]] const std::string& s3,
                  [[maybe_unused]] std::unordered_map<char, unsigned>& mapping) {
    return false;
}
