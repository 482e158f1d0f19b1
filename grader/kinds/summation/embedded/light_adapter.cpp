// Takes the adapter's place, and leaves the library code that nearly every solution needs to
// light_support.cpp.
#include <string>
#include <unordered_map>

extern template class std::basic_string<char>;
extern template class std::unordered_map<char, unsigned>;

bool puzzlegrade_light_call(std::string& word1, std::string& word2, std::string& word3,
                            std::unordered_map<char, unsigned>& mapping) {
    return puzzleSolver(word1, word2, word3, mapping);
}
