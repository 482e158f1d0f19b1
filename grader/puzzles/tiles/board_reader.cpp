#include "puzzles/tiles/board_reader.hpp"

#include <deque>
#include <utility>

#include "puzzles/tiles/screen.hpp"
#include "util/text.hpp"

namespace pg::tiles {
namespace {

/// The runs of letters in a line.
Strings letter_runs(std::string line) {
    for (char& c : line) c = is_letter(c) ? c : ' ';
    return words(line);
}

bool is_symbols(const std::string& run) { return std::all_of(run.begin(), run.end(), is_symbol); }

/// Gathers tiles until they make a board.
class Collector {
public:
    Collector(std::size_t count, const std::function<bool(const Grid&)>& visit)
        : count_(count), visit_(visit) {}

    bool found_any = false;
    bool stopped = false;

    void add(const Edges& tile) {
        grid_.push_back(tile);
        if (grid_.size() < count_ || stopped) return;
        found_any = true;
        stopped = !visit_(grid_);
        grid_.clear();
    }

    void add_in_order(std::string_view symbols) {
        for (; symbols.size() >= 4; symbols.remove_prefix(4))
            add({symbols[0], symbols[1], symbols[2], symbols[3]});
    }

    void start_afresh() { grid_.clear(); }

private:
    std::size_t count_;
    const std::function<bool(const Grid&)>& visit_;
    Grid grid_;
};

/// A row of k boxes is three lines with k, 2k and k symbols, whatever its geometry. A row as in the input
/// file is one line with four symbols to a tile. A line of other words ends either, unless it only numbers
/// a row or a tile.
bool read_drawings(std::string_view output, std::size_t count,
                   const std::function<bool(const Grid&)>& visit) {
    const std::size_t width = count == 4 ? 2 : 3;
    Collector boxes(count, visit);
    Collector rows(count, visit);
    std::deque<std::string> recent;
    while (!output.empty() && !boxes.stopped && !rows.stopped) {
        const Strings runs = letter_runs(take_screen_line(output));
        if (runs.empty()) continue;
        if (!std::all_of(runs.begin(), runs.end(), is_symbols)) {
            const bool is_caption = has(Strings{"row", "tile", "position", "cell"}, lower(runs[0]));
            if (!is_caption || !recent.empty()) boxes.start_afresh();
            rows.start_afresh();
            recent.clear();
            continue;
        }
        const std::string symbols = join(runs, "");
        if (symbols.size() == 4 * width || symbols.size() == 4 * count) {
            rows.add_in_order(symbols);
            boxes.start_afresh();
            recent.clear();
            continue;
        }
        rows.start_afresh();
        recent.push_back(symbols);
        if (recent.size() < 3) continue;
        const std::string& top = recent[0];
        const std::string& middle = recent[1];
        if (middle.size() == 2 * top.size() && symbols.size() == top.size() &&
            (top.size() == width || top.size() == 1)) {
            for (std::size_t i = 0; i < top.size(); ++i)
                boxes.add({top[i], middle[2 * i + 1], symbols[i], middle[2 * i]});
            recent.clear();
        } else {
            recent.pop_front();
        }
    }
    return boxes.found_any || rows.found_any;
}

std::optional<Direction> direction_named(const std::string& word) {
    static const std::array<Strings, 4> names{
        Strings{"n", "north", "top", "up"}, Strings{"e", "east", "right"},
        Strings{"s", "south", "bottom", "down"}, Strings{"w", "west", "left"}};
    for (const Direction direction : {north, east, south, west}) {
        if (has(names[direction], lower(word))) return direction;
    }
    return {};
}

void read_listings(std::string_view output, std::size_t count,
                   const std::function<bool(const Grid&)>& visit) {
    Collector tiles(count, visit);
    Edges labelled{};
    while (!output.empty() && !tiles.stopped) {
        const Strings runs = letter_runs(take_screen_line(output));
        std::string singles;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            if (!is_symbols(runs[i])) continue;
            if (runs[i].size() == 4) tiles.add_in_order(runs[i]);
            if (runs[i].size() != 1) continue;
            if (const auto direction = i > 0 ? direction_named(runs[i - 1]) : std::nullopt) {
                labelled[*direction] = runs[i][0];
                if (!has(labelled, '\0')) tiles.add(std::exchange(labelled, {}));
            } else {
                singles += runs[i];
            }
        }
        if (singles.size() % 4 == 0) tiles.add_in_order(singles);
    }
}

}  // namespace

void for_each_board(std::string_view output, std::size_t count,
                    const std::function<bool(const Grid&)>& visit) {
    if (!read_drawings(output, count, visit)) read_listings(output, count, visit);
}

}  // namespace pg::tiles
