// Follows the student's file in one translation unit, so that any signature that fits the call will do.
// It names no `int`, which students redefine.
#include <string>
#include <unordered_map>

extern "C" void puzzlegrade_report_key(char key, unsigned value);

extern "C" bool puzzlegrade_call(char** puzzlegrade_words) {
    std::string word1(puzzlegrade_words[0]);
    std::string word2(puzzlegrade_words[1]);
    std::string word3(puzzlegrade_words[2]);
    std::unordered_map<char, unsigned> mapping;
    if (!puzzleSolver(word1, word2, word3, mapping)) return false;
    for (const auto& [key, value] : mapping) puzzlegrade_report_key(key, value);
    return true;
}
