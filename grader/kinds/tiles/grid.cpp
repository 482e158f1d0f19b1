#include "kinds/tiles/grid.hpp"

#include "util/encoding.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"

namespace pg::inline kinds::tiles {

Edges least_turn(Edges tile) {
    Edges least = tile;
    for (int turn = 1; turn < 4; ++turn) least = std::min(least, tile = turned(tile));
    return least;
}

std::string spell(const Edges& tile) { return {tile.begin(), tile.end()}; }

Grid parse_grid(std::string_view text) {
    std::string spaced = plain_punctuation(text);
    for (char& c : spaced) c = has(std::string_view(",;/|"), c) ? ' ' : c;
    Grid grid;
    for (const auto& word : words(spaced)) {
        if (word.size() != 4 || !std::all_of(word.begin(), word.end(), is_symbol)) {
            throw InputError(
                cat("tile ", grid.size() + 1, " is '", one_line(word, 20),
                    "'. A tile is four of the letters abcdABCD, for north, east, south and west."));
        }
        grid.push_back({word[0], word[1], word[2], word[3]});
    }
    if (grid.size() != 4 && grid.size() != 9) {
        throw InputError(
            cat("found ", plural(grid.size(), "tile"), ". Write three rows of three, or two rows of two."));
    }
    return grid;
}

std::string format_grid(const Grid& grid) {
    std::string text;
    for (std::size_t i = 0; i < grid.size(); ++i) {
        text += cat(i == 0 ? "" : i % width_of(grid) == 0 ? "\n" : " ", spell(grid[i]));
    }
    return text;
}

std::string draw_grid(const Grid& grid, std::optional<Seam> marked) {
    const std::size_t width = width_of(grid);
    std::string text = "+";
    for (std::size_t column = 0; column < width; ++column) text += "-------+";
    for (std::size_t first = 0; first + width <= grid.size(); first += width) {
        Strings row{"|", "|", "|", "+"};
        for (std::size_t cell = first; cell < first + width; ++cell) {
            const auto is_marked = [&](Direction toward) {
                return marked && marked->cell == cell && marked->toward == toward;
            };
            const Edges& tile = grid[cell];
            const char* side = is_marked(east) ? "✗" : "|";
            row[0] += cat("   ", tile[north], "   ", side);
            row[1] += cat(" ", tile[west], "   ", tile[east], " ", side);
            row[2] += cat("   ", tile[south], "   ", side);
            row[3] += is_marked(south) ? "--✗✗✗--+" : "-------+";
        }
        text += "\n" + join(row, "\n");
    }
    return text;
}

}  // namespace pg::inline kinds::tiles
