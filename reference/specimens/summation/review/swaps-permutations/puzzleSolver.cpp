#include "puzzleSolver.hpp"

#include <utility>

static bool permute(unsigned* digits, std::size_t from, std::size_t count, const long long* weight) {
    if (from == count) {
        long long total = 0;
        for (std::size_t i = 0; i < count; ++i) total += weight[i] * digits[i];
        return total == 0;
    }
    for (std::size_t i = from; i < 10; ++i) {
        std::swap(digits[from], digits[i]);
        if (permute(digits, from + 1, count, weight)) return true;
        std::swap(digits[from], digits[i]);
    }
    return false;
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    std::string letters;
    long long weight[10] = {};
    for (const std::string* word : {&s1, &s2, &s3}) {
        long long place = word == &s3 ? -1 : 1;
        for (auto letter = word->rbegin(); letter != word->rend(); ++letter, place *= 10) {
            if (letters.find(*letter) == std::string::npos) letters += *letter;
            if (letters.size() > 10) return false;
            weight[letters.find(*letter)] += place;
        }
    }
    unsigned digits[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    if (!permute(digits, 0, letters.size(), weight)) return false;
    for (std::size_t i = 0; i < letters.size(); ++i) mapping[letters[i]] = digits[i];
    return true;
}
