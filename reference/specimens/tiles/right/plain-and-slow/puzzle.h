#ifndef PUZZLE_H
#define PUZZLE_H

#include <string>
#include <vector>

class Puzzle {
public:
    void add(const std::string& tile) { loose.push_back(tile); }
    bool solve();
    std::string picture() const;

private:
    std::size_t size() const { return loose.size() + laid.size() == 4 ? 2 : 3; }
    bool allMatch() const;

    std::vector<std::string> loose, laid;
};

#endif
