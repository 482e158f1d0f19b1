// Compiled once, with the ordinary adapter after it, to link with light_adapter.cpp.
#include <string>
#include <unordered_map>

template class std::basic_string<char>;
template class std::unordered_map<char, unsigned>;

bool puzzlegrade_light_call(std::string& word1, std::string& word2, std::string& word3,
                            std::unordered_map<char, unsigned>& mapping);

[[maybe_unused]] constexpr auto puzzleSolver = puzzlegrade_light_call;
