#ifndef ODOMETER_H
#define ODOMETER_H

// Cells are numbered down the columns. A cell's wheel reads 4 * tile + turn.
struct Odometer {
    char tiles[9][5];
    int wheel[9];

    char edge(int cell, int side) const { return tiles[wheel[cell] / 4][(side + wheel[cell]) % 4]; }

    bool allowed(int cell) const {
        for (int other = 0; other < cell; ++other) {
            if (wheel[other] / 4 == wheel[cell] / 4) return false;
        }
        return (cell % 3 == 0 || (edge(cell - 1, 2) ^ edge(cell, 0)) == 32) &&
               (cell < 3 || (edge(cell - 3, 1) ^ edge(cell, 3)) == 32);
    }

    bool run() {
        int cell = 0;
        wheel[0] = 36;
        while (cell >= 0) {
            if (--wheel[cell] < 0) {
                --cell;
            } else if (allowed(cell)) {
                if (cell == 8) return true;
                wheel[++cell] = 36;
            }
        }
        return false;
    }
};

#endif
