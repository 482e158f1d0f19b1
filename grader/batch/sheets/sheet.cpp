#include "batch/sheets/sheet.hpp"

#include "batch/intake/names.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline batch {
namespace {

/// The number in "Participant 5521", in any language, or nothing.
std::string participant_number(const std::string& cell) {
    const std::size_t start = cell.find_last_not_of("0123456789") + 1;
    return start == 0 ? "" : cell.substr(start);
}

/// A worksheet in another language is known by its first column and its width.
bool is_translated_worksheet(const std::vector<CsvRow>& rows, std::size_t header) {
    if (header + 1 == rows.size() || rows[header].cells.size() < 5 || rows[header].cell(1).empty() ||
        !participant_number(rows[header].cell(0)).empty()) {
        return false;
    }
    const auto word = [](const CsvRow& row) {
        const std::string cell = row.cell(0);
        const std::size_t digits = participant_number(cell).size();
        return digits == 0 ? "" : cell.substr(0, cell.size() - digits);
    };
    const std::string first = word(rows[header + 1]);
    return first.size() > 2 && std::all_of(rows.begin() + static_cast<long>(header) + 1, rows.end(),
                                           [&](const CsvRow& row) { return word(row) == first; });
}

/// Looks for the header among the first rows, past any title.
bool find_header(Sheet& sheet, std::vector<CsvRow> rows, bool translated) {
    for (std::size_t i = 0; i < std::min<std::size_t>(rows.size(), 20); ++i) {
        sheet.header = rows[i];
        const bool canvas = sheet.column("ID") && (sheet.column("Student") || sheet.column("LastName"));
        const bool moodle = sheet.column("Identifier") && sheet.header.cells.size() > 1;
        if (!canvas && !moodle && !(translated && is_translated_worksheet(rows, i))) continue;
        sheet.lms = canvas ? Lms::canvas : Lms::moodle;
        rows.erase(rows.begin(), rows.begin() + static_cast<long>(i) + 1);
        sheet.rows = std::move(rows);
        return true;
    }
    return false;
}

void sort_rows(Sheet& sheet) {
    std::size_t width = sheet.header.cells.size();
    while (sheet.header.cell(width - 1).empty()) --width;
    sheet.header.cells.resize(width);
    if (width * sheet.rows.size() > most_sheet_cells) {
        sheet.reject(sheet.header, cat("the sheet has more than the limit of ", most_sheet_cells, " cells."));
    }
    std::vector<CsvRow> students;
    for (auto& row : sheet.rows) {
        for (std::size_t i = width; i < row.cells.size(); ++i) {
            if (row.cell(i).empty()) continue;
            sheet.reject(row,
                         "this row has more cells than the header, so its columns cannot be trusted. Put "
                         "quotes around a cell that holds the separator, or export the sheet again.");
        }
        row.cells.resize(width);
        if (const auto id = sheet.column("ID")) {
            // A program that took the ids for numbers has written 4021.0.
            const std::string typed = row.cell(*id);
            const std::string whole = typed.substr(0, typed.find_first_of(".,"));
            if (all_digits(whole) && parse_sheet_number(typed) == parse_number(whole)) row.cells[*id] = whole;
        }
        if (sheet.lms == Lms::canvas && lower(sheet.name_of(row)) == "points possible") {
            sheet.points = std::move(row);
        } else if (!sheet.id_of(row).empty() || !sheet.name_of(row).empty()) {
            students.push_back(std::move(row));
        }
    }
    sheet.rows = std::move(students);
    if (sheet.lms == Lms::canvas && sheet.points.cells.empty()) {
        sheet.reject(sheet.header,
                     "no 'Points Possible' row follows the header, so scores cannot be scaled. "
                     "Export the gradebook again, and keep that row.");
    }
}

}  // namespace

std::optional<std::size_t> Sheet::column(std::string_view title) const {
    const std::string wanted = lower(title);
    for (std::size_t i = 0; i < header.cells.size(); ++i) {
        if (lower(header.cell(i)) == wanted) return i;
    }
    return {};
}

std::string Sheet::cell(const CsvRow& row, std::string_view title) const {
    const auto at = column(title);
    return at ? row.cell(*at) : "";
}

std::string Sheet::id_of(const CsvRow& row) const {
    if (lms == Lms::canvas) return cell(row, "ID");
    const std::string identifier = row.cell(column("Identifier").value_or(0));
    return all_digits(identifier) ? identifier : participant_number(identifier);
}

std::string Sheet::name_of(const CsvRow& row) const {
    if (lms == Lms::moodle) return column("Identifier") ? cell(row, "Full name") : row.cell(1);
    if (column("Student")) return cell(row, "Student");
    const std::string first = cell(row, "FirstName");
    return cell(row, "LastName") + (first.empty() ? "" : ", " + first);
}

void Sheet::reject(const CsvRow& row, const std::string& reason) const {
    throw InputError(cat(file, ": line ", row.line, ": ", reason));
}

Sheet parse_sheet(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError(file + " is a workbook or an archive. Save the sheet as CSV.");
    }
    const std::string text = to_utf8(bytes);
    Sheet sheet;
    sheet.file = file;
    sheet.marked = bytes.starts_with("\xEF\xBB\xBF");
    std::string unreadable;
    for (const bool translated : {false, true}) {
        for (const char separator : {',', ';', '\t'}) {
            try {
                if (!find_header(sheet, parse_csv(text, separator), translated)) continue;
            } catch (const InputError& error) {
                if (unreadable.empty()) unreadable = error.what();
                continue;
            }
            sheet.separator = separator == ';' ? ';' : ',';
            sort_rows(sheet);
            return sheet;
        }
    }
    if (!unreadable.empty()) throw InputError(cat(file, ": ", unreadable));
    throw InputError(file +
                     " is neither a Canvas gradebook, with the columns 'Student' and 'ID', nor a Moodle "
                     "grading worksheet, with the column 'Identifier'.");
}

}  // namespace pg::inline batch
