#pragma once

// A gradebook as the TA exported it from Canvas or Moodle.

#include "batch/sheets/csv.hpp"
#include "util/files.hpp"

namespace pg::inline batch {

enum class Lms { canvas, moodle };

constexpr Bytes largest_sheet = mib(16);
constexpr std::size_t most_sheet_cells = 5000000;

struct Sheet {
    std::string file;  ///< For messages.
    Lms lms = Lms::canvas;
    char separator = ',';
    bool marked = false;  ///< Whether it began with a byte-order mark.
    CsvRow header;
    CsvRow points;             ///< Canvas: the row of points possible.
    std::vector<CsvRow> rows;  ///< The students.

    /// The column of that title, whatever its letter case.
    std::optional<std::size_t> column(std::string_view title) const;
    /// Empty if there is no such column.
    std::string cell(const CsvRow& row, std::string_view title) const;
    /// The LMS's own number for a student.
    std::string id_of(const CsvRow& row) const;
    std::string name_of(const CsvRow& row) const;
    /// Throws InputError that names the file and the row's line.
    [[noreturn]] void reject(const CsvRow& row, const std::string& reason) const;
};

/// Finds the encoding, the separator and the header. Throws InputError. Pure.
Sheet parse_sheet(std::string_view bytes, const std::string& file);

}  // namespace pg::inline batch
