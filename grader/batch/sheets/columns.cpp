#include "batch/sheets/columns.hpp"

#include "batch/intake/names.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline batch {
namespace {

/// "Title (12345)" as its title and id. The id is empty for a column that is no assignment's.
std::pair<std::string, std::string> split_heading(const std::string& heading) {
    const std::size_t open = heading.rfind('(');
    if (open == std::string::npos || !heading.ends_with(')')) return {heading, ""};
    const std::string id = heading.substr(open + 1, heading.size() - open - 2);
    if (!all_digits(id)) return {heading, ""};
    return {std::string(trim(heading.substr(0, open))), id};
}

std::vector<std::size_t> grade_columns(const Sheet& sheet) {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < sheet.header.cells.size(); ++i) {
        const bool assignment = !split_heading(sheet.header.cell(i)).second.empty() &&
                                !contains(lower(sheet.points.cell(i)), "read only");
        if (sheet.lms == Lms::canvas ? assignment : i > 0) columns.push_back(i);
    }
    return columns;
}

std::string listed_columns(const Sheet& sheet) {
    std::string text = grade_columns(sheet).empty() ? "It has no assignment's column." : "Its columns are:";
    for (const std::size_t i : grade_columns(sheet)) text += "\n  " + one_line(sheet.header.cell(i));
    return text;
}

/// The words that tell one assignment from another, in the singular.
Strings telling_words(std::string title) {
    for (char& c : title) c = is_letter(c) || static_cast<unsigned char>(c) > 127 ? c : ' ';
    const Strings common{"hw",         "hmwk", "homework", "project", "proj",
                         "assignment", "lab",  "pa",       "the",     "puzzle"};
    Strings found;
    for (auto& word : words(lower(title))) {
        if (word.ends_with('s')) word.pop_back();
        if (!has(common, word)) found.push_back(word);
    }
    return found;
}

/// "Project 2: Summation" is the assignment's, and "Summation quiz" is not.
std::optional<std::size_t> matching_column(const Sheet& sheet, const SheetAssignment& assignment) {
    if (sheet.lms == Lms::moodle) return sheet.column("Grade");
    const Strings ours = telling_words(assignment.name + " " + assignment.title);
    std::vector<std::size_t> matches;
    for (const std::size_t i : grade_columns(sheet)) {
        const std::string title = split_heading(sheet.header.cell(i)).first;
        const Strings theirs = telling_words(title);
        const bool alike = !theirs.empty() && std::all_of(theirs.begin(), theirs.end(),
                                                          [&](auto& word) { return has(ours, word); });
        if (alike || lower(title) == lower(assignment.title) || lower(title) == lower(assignment.name)) {
            matches.push_back(i);
        }
    }
    return matches.size() == 1 ? std::optional(matches[0]) : std::nullopt;
}

std::size_t chosen_column(const Sheet& sheet, const std::string& typed) {
    std::vector<std::size_t> matches;
    for (const std::size_t i : grade_columns(sheet)) {
        const std::string heading = lower(sheet.header.cell(i));
        const auto [title, id] = split_heading(heading);
        if (has(Strings{heading, title, id}, lower(typed))) matches.push_back(i);
    }
    if (matches.size() == 1) return matches[0];
    throw InputError(cat(sheet.file, matches.empty() ? " has no column" : " has several columns",
                         " of grades called '", one_line(typed), "'. ", listed_columns(sheet)));
}

bool holds_grades(const Sheet& sheet, std::size_t column) {
    return std::any_of(sheet.rows.begin(), sheet.rows.end(),
                       [&](const CsvRow& row) { return parse_sheet_number(row.cell(column)).has_value(); });
}

std::optional<std::size_t> maximum_column(const Sheet& sheet, std::size_t grade) {
    if (sheet.lms == Lms::canvas) return {};
    if (sheet.column("Scale"))
        sheet.reject(sheet.header, "this assignment is graded on a scale, not in points.");
    // In every language, the maximum follows the grade.
    return sheet.column("Identifier") ? sheet.column("Maximum Grade") : grade + 1;
}

}  // namespace

ColumnChoices parse_column_choices(const Strings& arguments, const Strings& assignments) {
    ColumnChoices choices;
    for (const auto& argument : arguments) {
        const std::size_t equals = argument.find('=');
        const std::string name(trim(argument.substr(0, equals)));
        if (equals == std::string::npos || trim(argument.substr(equals + 1)).empty()) {
            throw InputError(cat("--column must be NAME=TITLE, such as --column ",
                                 shell_quote(assignments.at(0) + "=Homework 4"), ", but is '",
                                 one_line(argument), "'."));
        }
        if (!has(assignments, name)) {
            throw InputError(cat("--column: '", one_line(name), "' is not an assignment of this run. ",
                                 suggest(name, assignments)));
        }
        if (!choices.emplace(name, trim(argument.substr(equals + 1))).second) {
            throw InputError(cat("--column names ", name, " twice."));
        }
    }
    return choices;
}

void check_column_choices(const Sheet& sheet, const ColumnChoices& choices) {
    for (const auto& [name, title] : choices) chosen_column(sheet, title);
}

std::vector<GradebookColumn> choose_columns(const Sheet& sheet,
                                            const std::vector<SheetAssignment>& assignments,
                                            const ColumnChoices& choices) {
    Strings held;
    for (const auto& assignment : assignments) {
        if (assignment.in_download) held.push_back(assignment.name);
    }
    const std::string several = cat("the download holds ", join(held, " and "), ", and ");
    if (sheet.lms == Lms::moodle && (choices.empty() ? held.size() : choices.size()) > 1) {
        throw InputError(cat(several, sheet.file, " takes one grade. Choose with --assignment NAME."));
    }
    std::map<std::size_t, GradebookColumn> targets;
    for (std::size_t i = 0; i < assignments.size(); ++i) {
        const SheetAssignment& assignment = assignments[i];
        const auto choice = choices.find(assignment.name);
        const bool chosen = choice != choices.end();
        if (!chosen && (!assignment.in_download || (sheet.lms == Lms::moodle && !choices.empty()))) continue;
        const auto column =
            chosen ? chosen_column(sheet, choice->second) : matching_column(sheet, assignment);
        // Students often hand in a folder that still holds their last homework, which has its grades.
        const bool overwrites =
            !chosen && column && (held.size() > 1 || !choices.empty()) && holds_grades(sheet, *column);
        if ((!column || overwrites) && !choices.empty()) continue;
        if (!column) {
            throw InputError(cat("it is unclear which column of ", sheet.file, " is for ", assignment.name,
                                 ". Name it with --column ", shell_quote(assignment.name + "=TITLE"), ". ",
                                 listed_columns(sheet)));
        }
        if (overwrites) {
            throw InputError(cat(several, "'", one_line(sheet.header.cell(*column)), "' in ", sheet.file,
                                 " already has grades. Say which to write with --assignment NAME, or with "
                                 "--column NAME=TITLE for each."));
        }
        if (!targets.emplace(*column, GradebookColumn{i, *column, maximum_column(sheet, *column)}).second) {
            throw InputError(cat("two assignments would go to '", one_line(sheet.header.cell(*column)),
                                 "' in ", sheet.file, ". Give each its own with --column NAME=TITLE."));
        }
    }
    std::vector<GradebookColumn> ordered;
    for (const auto& [column, target] : targets) ordered.push_back(target);
    return ordered;
}

}  // namespace pg::inline batch
