#include "kinds/tiles/board_check.hpp"

#include "util/text.hpp"

namespace pg::inline kinds::tiles {
namespace {

std::string cell_name(std::size_t cell, std::size_t width) {
    return cat("row ", cell / width + 1, " column ", cell % width + 1);
}

std::size_t copies_of(const Edges& tile, const Grid& grid) {
    const auto alike = [&](const Edges& other) { return least_turn(other) == least_turn(tile); };
    return static_cast<std::size_t>(std::count_if(grid.begin(), grid.end(), alike));
}

std::optional<BoardFault> fault_in_tiles(const Grid& input, const Grid& board) {
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
        const Edges& tile = board[cell];
        const std::size_t given = copies_of(tile, input);
        const std::size_t used = copies_of(tile, board);
        if (used <= given) continue;
        const std::string subject = cat("the tile ", spell(tile), " at ", cell_name(cell, width_of(board)));
        const Edges mirrored{tile[north], tile[west], tile[south], tile[east]};
        if (copies_of(mirrored, input) > copies_of(mirrored, board)) {
            return BoardFault{subject + " is the mirror image of an input tile; tiles may only be turned"};
        }
        if (given == 0) return BoardFault{subject + " is not a turn of any input tile"};
        return BoardFault{cat(subject, " is on the board ", used, " times, but the input has ", given)};
    }
    return {};
}

std::optional<BoardFault> fault_in_edges(const Grid& board) {
    const std::size_t width = width_of(board);
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
        for (const Direction toward : {east, south}) {
            const std::size_t next = cell + (toward == east ? 1 : width);
            if (next >= board.size() || (toward == east && next % width == 0)) continue;
            const char mine = board[cell][toward];
            const char theirs = board[next][toward == east ? west : north];
            const std::string wanted = is_upper(mine) ? lower(cat(mine)) : upper(cat(mine));
            if (theirs == wanted[0]) continue;
            return BoardFault{cat(mine, " meets ", theirs, " between ", cell_name(cell, width), " and ",
                                  cell_name(next, width), ", but ", mine, " matches only ", wanted),
                              Seam{cell, toward}};
        }
    }
    return {};
}

}  // namespace

std::optional<BoardFault> fault_in(const Grid& input, const Grid& board) {
    if (board.size() != input.size()) {
        return BoardFault{
            cat("the board has ", plural(board.size(), "tile"), ", but the input has ", input.size())};
    }
    if (auto fault = fault_in_tiles(input, board)) return fault;
    return fault_in_edges(board);
}

}  // namespace pg::inline kinds::tiles
