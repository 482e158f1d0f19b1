#ifndef BOARD_H
#define BOARD_H

#include <cstdio>

struct Tile {
    char edge[5];  // north, east, south, west

    Tile turned() const { return {{edge[3], edge[0], edge[1], edge[2]}}; }
};

class Board {
public:
    void read(std::FILE* file) {
        while (count < 9 && std::fscanf(file, "%4s", tiles[count].edge) == 1) ++count;
        width = count == 4 ? 2 : 3;
    }

    bool fill(int cell) {
        if (cell == count) return true;
        for (int i = 0; i < count; ++i) {
            if (used[i]) continue;
            Tile tile = tiles[i];
            for (int turn = 0; turn < 4; ++turn, tile = tile.turned()) {
                if (!fits(tile, cell)) continue;
                placed[cell] = tile;
                used[i] = true;
                if (fill(cell + 1)) return true;
                used[i] = false;
            }
        }
        return false;
    }

    void print() const {
        for (int cell = 0; cell < count; ++cell) {
            std::printf("%s%c", placed[cell].edge, cell % width == width - 1 ? '\n' : ' ');
        }
    }

private:
    static bool match(char a, char b) { return (a | 32) < 'd' && (a - b == 32 || b - a == 32); }

    bool fits(const Tile& tile, int cell) const {
        if (cell % width > 0 && !match(placed[cell - 1].edge[1], tile.edge[3])) return false;
        return cell < width || match(placed[cell - width].edge[2], tile.edge[0]);
    }

    Tile tiles[9] = {};
    Tile placed[9] = {};
    bool used[9] = {};
    int count = 0;
    int width = 0;
};

#endif
