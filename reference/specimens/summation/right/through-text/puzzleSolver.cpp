#include "puzzleSolver.hpp"

#include <vector>

using namespace std;

unsigned long toNumber(string word, unordered_map<char, unsigned>& mapping) {
    string digits;
    for (char letter : word) digits += to_string(mapping.at(letter));
    return stoul(digits);
}

bool assign(string s1, string s2, string s3, vector<char> letters, vector<unsigned> unused,
            unordered_map<char, unsigned>& mapping) {
    if (letters.empty()) return toNumber(s1, mapping) + toNumber(s2, mapping) == toNumber(s3, mapping);
    char letter = letters.back();
    letters.pop_back();
    for (size_t i = 0; i < unused.size(); i++) {
        vector<unsigned> rest = unused;
        rest.erase(rest.begin() + i);
        mapping.insert({letter, unused[i]});
        if (assign(s1, s2, s3, letters, rest, mapping)) return true;
        mapping.erase(letter);
    }
    return false;
}

bool puzzleSolver(const string& s1, const string& s2, const string& s3, unordered_map<char, unsigned>& mapping) {
    vector<char> letters;
    string all = s1 + s2 + s3;
    for (size_t i = 0; i < all.size(); i++) {
        if (all.find(all[i]) == i) letters.push_back(all[i]);
    }
    return assign(s1, s2, s3, letters, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, mapping);
}
