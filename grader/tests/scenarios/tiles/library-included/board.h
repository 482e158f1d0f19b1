#pragma once

struct Board {
    char tiles[9][5], laid[9][5];
    int count, width;

    bool fill(int cell, unsigned used);
};
