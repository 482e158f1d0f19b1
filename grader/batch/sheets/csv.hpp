#pragma once

// CSV as spreadsheets save it. All of these are pure.

#include "util/text.hpp"

namespace pg::inline batch {

struct CsvRow {
    int line = 0;
    Strings cells;

    /// Trimmed, and empty past the end of the row.
    std::string cell(std::size_t column) const;
};

/// Reads UTF-8 text. Rows whose cells are all blank are left out. Throws InputError, starting "line N: ", for
/// a quote that never closes.
std::vector<CsvRow> parse_csv(std::string_view text, char separator);

/// One row, with its line end.
std::string csv_line(const Strings& cells, char separator = ',');

/// Puts an apostrophe before text that a spreadsheet would evaluate. Numbers and a lone "-" stay.
std::string no_formula(std::string_view cell);

/// As `csv_line`, with `no_formula` applied to each cell.
std::string safe_csv_line(Strings cells, char separator = ',');

/// "12.5", "12,5", "1,000.00" or "1.000,00". Nothing for other text, or for "1,000", which could be either.
std::optional<double> parse_sheet_number(std::string_view cell);

}  // namespace pg::inline batch
