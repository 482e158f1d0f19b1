#include "kinds/tiles/board_reader.hpp"

#include <deque>
#include <utility>

#include "kinds/tiles/screen.hpp"
#include "util/text.hpp"

namespace pg::inline kinds::tiles {
namespace {

/// The runs of letters in a line.
Strings letter_runs(std::string line) {
    for (char& c : line) c = is_letter(c) ? c : ' ';
    return words(line);
}

bool is_symbols(const std::string& run) { return std::all_of(run.begin(), run.end(), is_symbol); }

using Visit = std::function<bool(const Grid&)>;

/// Whether the first half of `runs` repeats the input's tiles, starting with the one at `first`.
bool starts_with_input(const Strings& runs, const Grid& input, std::size_t first) {
    for (std::size_t i = 0; i < runs.size() / 2; ++i) {
        if (first + i >= input.size() || runs[i] != std::string_view(input[first + i].data(), 4))
            return false;
    }
    return true;
}

/// Gathers tiles until they make a board.
class Collector {
public:
    Collector(std::size_t count, const Visit& visit) : count_(count), visit_(visit) {}

    bool stopped = false;

    void add(const Edges& tile) {
        grid_.push_back(tile);
        if (grid_.size() < count_ || stopped) return;
        stopped = !visit_(grid_);
        grid_.clear();
    }

    void add_in_order(std::string_view symbols) {
        for (; symbols.size() >= 4; symbols.remove_prefix(4))
            add({symbols[0], symbols[1], symbols[2], symbols[3]});
    }

    void start_afresh() { grid_.clear(); }
    std::size_t size() const { return grid_.size(); }

private:
    std::size_t count_;
    const Visit& visit_;
    Grid grid_;
};

/// A row of k boxes is three lines with k, 2k and k symbols, whatever its geometry. Takes one from `recent`,
/// or else drops the line that cannot start one.
void take_boxes(std::deque<std::string>& recent, std::size_t k, Collector& boxes) {
    if (recent.size() < 3) return;
    const std::string& middle = recent[1];
    if (recent[0].size() != k || middle.size() != 2 * k || recent[2].size() != k) return recent.pop_front();
    for (std::size_t i = 0; i < k; ++i)
        boxes.add({recent[0][i], middle[2 * i + 1], recent[2][i], middle[2 * i]});
    recent.clear();
}

/// Boxes, side by side or one below the other, or rows as in the input file: one line with four symbols to a
/// tile. A line of other words ends either, unless it only numbers a row or a tile.
void read_drawings(std::string_view output, const Grid& input, const Visit& visit) {
    const std::size_t count = input.size();
    const std::size_t width = width_of(input);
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
        std::string symbols = join(runs, "");
        // A row of the input, with the board's row beside it. At 2x2 that could be a whole board.
        if (runs.size() == 2 * width && symbols.size() == 8 * width && count > 4 &&
            starts_with_input(runs, input, rows.size()))
            symbols.erase(0, 4 * width);
        if (symbols.size() == 4 * width || symbols.size() == 4 * count) {
            rows.add_in_order(symbols);
            boxes.start_afresh();
            recent.clear();
            continue;
        }
        rows.start_afresh();
        recent.push_back(symbols);
        take_boxes(recent, recent[0].size() == 1 ? 1 : width, boxes);
    }
}

/// Boxes with other letters in or beside them: "Row 1", "R2", "A3", or a corner drawn as "o".
void read_labelled_boxes(std::string_view output, const Grid& input, const Visit& visit) {
    Collector boxes(input.size(), visit);
    std::deque<std::string> recent;
    while (!output.empty() && !boxes.stopped) {
        std::string line = take_screen_line(output);
        for (char& c : line) c = is_digit(c) ? 'x' : c;
        std::string symbols;
        for (const auto& run : letter_runs(std::move(line))) symbols += is_symbols(run) ? run : "";
        if (symbols.empty()) continue;
        recent.push_back(std::move(symbols));
        take_boxes(recent, width_of(input), boxes);
    }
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

void read_listings(std::string_view output, const Grid& input, const Visit& visit) {
    const std::size_t count = input.size();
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

void for_each_board(std::string_view output, const Grid& input, const Visit& visit) {
    bool settled = false;
    for (const auto read : {read_drawings, read_labelled_boxes, read_listings}) {
        if (settled) return;
        read(output, input, [&](const Grid& board) {
            const bool go_on = visit(board);
            settled = settled || !go_on || board != input;
            return go_on;
        });
    }
}

}  // namespace pg::inline kinds::tiles
