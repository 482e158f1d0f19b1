#include "batch/sheets/roster.hpp"

#include <map>
#include <set>

#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline batch {
namespace {

using RowIndex = std::map<std::string, std::set<std::size_t>>;

/// An LMS's own download carries its own number. Other ids may be any that the sheet knows.
RowIndex index_rows(const Sheet& sheet, Layout layout) {
    RowIndex index;
    for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
        if (layout != Layout::gradescope) index[lower(sheet.id_of(sheet.rows[i]))].insert(i);
        if (layout == Layout::canvas || layout == Layout::moodle) continue;
        for (const char* title : {"SIS User ID", "SIS Login ID", "ID number", "Username", "Email address"}) {
            index[lower(sheet.cell(sheet.rows[i], title))].insert(i);
        }
    }
    index.erase("");
    return index;
}

/// Moodle names a team's folder after the group, whose id may also be some participant's.
RowIndex index_groups(const Sheet& sheet, Layout layout) {
    RowIndex groups;
    if (layout != Layout::moodle) return groups;
    for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
        groups[replace_all(sheet.cell(sheet.rows[i], "Group"), "_", " ")].insert(i);
    }
    groups.erase("");
    return groups;
}

/// Moodle drops punctuation from a folder's name.
std::string bare_name(std::string name) {
    std::erase_if(
        name, [](char c) { return static_cast<unsigned char>(c) < 128 && !is_letter(c) && !is_digit(c); });
    return name;
}

class RowFinder {
public:
    RowFinder(const Sheet& sheet, Layout layout)
        : sheet_(sheet), ids_(index_rows(sheet, layout)), groups_(index_groups(sheet, layout)) {}

    /// Sets `doubt` if there are rows but they cannot be trusted.
    std::set<std::size_t> find(const Student& student, std::string& doubt) const {
        if (const auto team = groups_.find(student.name); team != groups_.end()) return team->second;
        std::set<std::size_t> rows;
        for (const auto& key : {student.id.text, student.email}) {
            if (const auto found = ids_.find(lower(key)); found != ids_.end()) {
                rows.insert(found->second.begin(), found->second.end());
            }
        }
        if (student.shares_id) {
            doubt = "another submission has the same id";
        } else if (rows.size() > 1) {
            doubt = "several rows have this id";
        } else if (!groups_.empty() && !rows.empty() &&
                   !bare_name(student.name)
                        .ends_with(bare_name(sheet_.name_of(sheet_.rows[*rows.begin()])))) {
            doubt = "no group has this name";
        }
        return rows;
    }

private:
    const Sheet& sheet_;
    RowIndex ids_;
    RowIndex groups_;
};

}  // namespace

Roster match_roster(const Sheet& sheet, const std::vector<Student>& students, Layout layout) {
    const bool canvas = sheet.lms == Lms::canvas;
    if (layout == (canvas ? Layout::moodle : Layout::canvas)) {
        throw InputError(cat(sheet.file, " is from ", canvas ? "Canvas" : "Moodle",
                             ", but the download is from ", canvas ? "Moodle" : "Canvas", "."));
    }
    const RowFinder finder(sheet, layout);
    Strings doubts(students.size());
    std::vector<std::vector<std::size_t>> claimants(sheet.rows.size());
    for (std::size_t i = 0; i < students.size(); ++i) {
        const std::set<std::size_t> rows = finder.find(students[i], doubts[i]);
        if (rows.empty() && doubts[i].empty()) doubts[i] = "no row has this id";
        for (const std::size_t row : rows) claimants[row].push_back(i);
    }
    if (std::all_of(claimants.begin(), claimants.end(), [](auto& list) { return list.empty(); })) {
        throw InputError(cat("no row of ", sheet.file, " has the id of any submission, such as '",
                             students.at(0).id.text, "'. Is it the sheet for this ",
                             canvas ? "course?" : "assignment?"));
    }

    Roster roster;
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        for (const std::size_t i : claimants[row]) {
            if (claimants[row].size() > 1 && doubts[i].empty())
                doubts[i] = "another submission matches the same row";
        }
        const bool sure = claimants[row].size() == 1 && doubts[claimants[row][0]].empty();
        roster.student_of_row.push_back(sure ? std::optional(claimants[row][0]) : std::nullopt);
        const std::string name = one_line(sheet.name_of(sheet.rows[row]));
        if (claimants[row].empty() && !has(Strings{"Student, Test", "Test Student"}, name)) {
            roster.only_in_sheet.push_back(describe(Student{{one_line(sheet.id_of(sheet.rows[row]))}, name}));
        }
    }
    for (std::size_t i = 0; i < students.size(); ++i) {
        if (!doubts[i].empty())
            roster.only_in_download.push_back(cat(describe(students[i]), ": ", doubts[i]));
    }
    return roster;
}

bool row_is_late(const Sheet& sheet, const CsvRow& row) {
    return sheet.lms == Lms::moodle && has(words(lower(sheet.cell(row, "Status"))), "late");
}

}  // namespace pg::inline batch
