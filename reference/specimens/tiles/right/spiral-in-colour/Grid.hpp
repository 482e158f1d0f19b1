#pragma once

class Grid {
public:
    void addTile(const char* letters);
    bool solve(int step = 0);
    void show() const;

private:
    char pile[9][4] = {};
    int pileSize = 0;
    unsigned laid = 0;
    char cell[5][5][4] = {};  // with an empty border, so that every cell has four neighbours
};
