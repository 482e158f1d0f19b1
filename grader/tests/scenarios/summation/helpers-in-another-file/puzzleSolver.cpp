#include "puzzleSolver.hpp"
#include "search.hpp"

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    words[0] = s1, words[1] = s2, words[2] = s3;
    letters.clear();
    for (char letter : s1 + s2 + s3) {
        if (letters.find(letter) == std::string::npos) letters += letter;
    }
    if (!assign(0, 0)) return false;
    for (char letter : letters) mapping[letter] = digit[int(letter)];
    return true;
}
