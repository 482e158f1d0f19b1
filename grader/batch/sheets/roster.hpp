#pragma once

#include "batch/intake/student.hpp"
#include "batch/sheets/sheet.hpp"

namespace pg::inline batch {

/// Who in a download is which row of a sheet. It goes by ids, never by a person's name.
struct Roster {
    std::vector<std::optional<std::size_t>> student_of_row;
    Strings only_in_download;
    Strings only_in_sheet;
};

/// Throws InputError if the two are from different systems, or have nobody in common.
Roster match_roster(const Sheet& sheet, const std::vector<Student>& students, Layout layout);

/// Whether a Moodle worksheet says that this row's work came late.
bool row_is_late(const Sheet& sheet, const CsvRow& row);

}  // namespace pg::inline batch
