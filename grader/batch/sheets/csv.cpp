#include "batch/sheets/csv.hpp"

#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline batch {
namespace {

/// Takes a quoted cell from the front of `text`, and counts the lines that it spans.
std::string take_quoted(std::string_view& text, int& line) {
    std::string cell;
    do {
        const std::size_t close = text.find('"', 1);
        if (close == std::string_view::npos)
            throw InputError(cat("line ", line, ": a quote is never closed."));
        cell += text.substr(1, close);
        text.remove_prefix(close + 1);
    } while (text.starts_with('"'));
    cell.pop_back();
    line += static_cast<int>(std::count(cell.begin(), cell.end(), '\n'));
    return cell;
}

}  // namespace

std::string CsvRow::cell(std::size_t column) const {
    return column < cells.size() ? std::string(trim(plain_text(cells[column]))) : "";
}

std::vector<CsvRow> parse_csv(std::string_view text, char separator) {
    const std::string ends{separator, '\r', '\n'};
    std::vector<CsvRow> rows;
    for (int line = 1; !text.empty(); ++line) {
        CsvRow row{line, {}};
        for (bool more = true; more;) {
            std::string cell;
            const std::size_t start = text.find_first_not_of(' ');
            if (start != std::string_view::npos && text[start] == '"') {
                text.remove_prefix(start);
                cell = take_quoted(text, line);
            }
            const std::size_t end = std::min(text.find_first_of(ends), text.size());
            row.cells.push_back(cell.append(text.substr(0, end)));
            text.remove_prefix(end);
            more = text.starts_with(separator);
            text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
        }
        const auto blank = [](const std::string& cell) { return trim(cell).empty(); };
        if (!std::all_of(row.cells.begin(), row.cells.end(), blank)) rows.push_back(std::move(row));
    }
    return rows;
}

std::string csv_line(const Strings& cells, char separator) {
    Strings quoted;
    for (const auto& cell : cells) {
        // Any separator is quoted, since the spreadsheet that opens this may assume another.
        const bool plain = cell.find_first_of(",;\t\"\r\n") == std::string::npos;
        quoted.push_back(plain ? cell : cat('"', replace_all(cell, "\"", "\"\""), '"'));
    }
    return join(quoted, std::string(1, separator)) + "\n";
}

std::string no_formula(std::string_view cell) {
    const std::string_view text = trim(cell);
    const bool evaluated =
        text.size() > 1 && has(std::string_view("=+-@"), text[0]) && !parse_sheet_number(text);
    return cat(evaluated ? "'" : "", cell);
}

std::string safe_csv_line(Strings cells, char separator) {
    for (auto& cell : cells) cell = no_formula(cell);
    return csv_line(cells, separator);
}

std::optional<double> parse_sheet_number(std::string_view cell) {
    const std::string_view text = trim(cell);
    const std::size_t mark = text.find_last_of(".,");
    if (mark == std::string_view::npos) return parse_number(text);
    const std::string whole = replace_all(text.substr(0, mark), text[mark] == ',' ? "." : ",", "");
    const std::string_view fraction = text.substr(mark + 1);
    if (whole.size() == mark && fraction.size() == 3 && mark <= 3 && whole != "0") return {};
    return parse_number(cat(whole, ".", fraction));
}

}  // namespace pg::inline batch
