#include "authoring/lint.hpp"

#include <set>

#include "authoring/craft.hpp"

namespace pg::inline authoring {
namespace {

template <class Predicate>
std::size_t cases_where(const Assignment& assignment, Predicate predicate) {
    return static_cast<std::size_t>(
        std::count_if(assignment.cases.begin(), assignment.cases.end(), predicate));
}

void lint_repeats(const Assignment& assignment, const Craft& craft, Problems& problems) {
    std::vector<const Case*> in_order;
    for (const auto& c : assignment.cases) in_order.push_back(&c);
    // Public ones first, so that it is the hidden copy that gets the blame.
    std::sort(in_order.begin(), in_order.end(), [](const Case* a, const Case* b) {
        return std::tie(a->hidden, a->file, a->place.line, a->place.column) <
               std::tie(b->hidden, b->file, b->place.line, b->place.column);
    });
    std::map<std::string, const Case*> seen;
    for (const Case* c : in_order) {
        const auto [found, is_new] = seen.emplace(craft.identity(*c->puzzle), c);
        if (is_new) continue;
        const Case& first = *found->second;
        const std::string same =
            cat("the same puzzle as '", first.name, "' at ", describe(first.place),
                first.puzzle->text() == c->puzzle->text() ? "" : ", only renamed or reordered");
        problems.add(c->place,
                     c->hidden && !first.hidden
                         ? cat("this hidden case is also public: it is ", same, ". Replace it.")
                         : cat("this is ", same, ". Remove one; 'weight' makes a case count more."));
    }
}

/// Each way to a score needs both answers, or else a constant answer would earn it.
void lint_balance(const Assignment& assignment, bool fallback, Problems& problems) {
    const auto count = [&](bool solvable) {
        return cases_where(assignment, [&](const Case& c) {
            return (c.track == Track::fallback) == fallback && c.weight > 0 && c.answer.solvable == solvable;
        });
    };
    if (count(true) + count(false) == 0) return;
    const Place place{assignment.case_folder.string()};
    const std::string size = fallback ? cat(" --size ", assignment.fallback_size) : "";
    const std::string what = fallback ? " case of the fallback size" : " case";
    if (count(true) == 0) {
        problems.add(place, cat("there is no solvable", what, ", so nothing has to be solved. Add one: ",
                                "puzzlegrade gen ", assignment.kind->name, size));
    }
    if (count(false) == 0) {
        problems.add(place, cat("there is no unsolvable", what,
                                ", so answering no is never tested. Add one: ", "puzzlegrade gen ",
                                assignment.kind->name, size, " --unsolvable"));
    }
}

void warn_of_idle_settings(const Assignment& assignment, Problems& warnings) {
    const Place place{assignment.case_folder.string()};
    const auto lacks = [&](Track track) {
        return cases_where(assignment, [&](const Case& c) { return c.track == track && c.weight > 0; }) == 0;
    };
    if (assignment.speed_points > 0 && lacks(Track::speed)) {
        warnings.add(place,
                     "warning: config.yaml sets points aside for speed, but no case has 'speed: true'.");
    }
    if (assignment.fallback_size > 0 && lacks(Track::fallback)) {
        warnings.add(place, cat("warning: config.yaml has a fallback for size ", assignment.fallback_size,
                                ", but no case is of that size, so a program for it earns nothing."));
    }
    if (cases_where(assignment, [](const Case& c) { return !c.hidden; }) == 0) {
        warnings.add(place, "warning: every case is hidden, so students have none to try.");
    }
}

/// A folder called `private` or `secret` keeps nothing from students.
void warn_of_unsorted_files(const Assignment& assignment, Problems& warnings) {
    std::set<std::string> warned;
    for (const auto& c : assignment.cases) {
        if (c.hidden || lower(c.file).starts_with("public/") || !warned.insert(c.file).second) continue;
        warnings.add({c.place.file},
                     "warning: these cases count as public, so students get them. Move the file to public/ "
                     "or hidden/.");
    }
}

/// Only letters and digits, in one case.
std::string squeezed(std::string_view text) {
    std::string kept = lower(text);
    std::erase_if(kept, [](char c) { return !is_letter(c) && !is_digit(c); });
    return kept;
}

void warn_of_leak(const Case& c, Problems& warnings) {
    const std::string puzzle = squeezed(c.puzzle->text());
    // A shorter one turns up in ordinary words by chance.
    if (!c.hidden || puzzle.size() < 6) return;
    if (contains(squeezed(c.name), puzzle) || contains(squeezed(c.hint), puzzle)) {
        warnings.add(c.place,
                     "warning: students see a hidden case's name and hint, and these spell its puzzle.");
    }
}

}  // namespace

LintReport lint_course(const fs::path& folder, const Oracle& oracle) {
    LintReport report;
    report.course = read_course(folder, &oracle, report.problems);
    for (const auto& assignment : report.course.assignments) {
        if (assignment.cases.empty()) continue;
        const Craft& craft = craft_for(*assignment.kind);
        for (const auto& c : assignment.cases) {
            if (const auto reason = craft.unfairness(*c.puzzle, c.track)) {
                report.problems.add(c.place, "this case is unfair: " + *reason);
            }
            warn_of_leak(c, report.warnings);
        }
        lint_repeats(assignment, craft, report.problems);
        for (const bool fallback : {false, true}) lint_balance(assignment, fallback, report.problems);
        warn_of_idle_settings(assignment, report.warnings);
        warn_of_unsorted_files(assignment, report.warnings);
        craft.review(assignment, report.problems, report.warnings);
    }
    return report;
}

std::string count_cases(const Assignment& assignment) {
    const std::size_t hidden = cases_where(assignment, [](const Case& c) { return c.hidden; });
    return cat(plural(assignment.cases.size(), "case"), ": ", assignment.cases.size() - hidden, " public, ",
               hidden, " hidden, ", cases_where(assignment, [](const Case& c) { return !c.answer.solvable; }),
               " unsolvable");
}

}  // namespace pg::inline authoring
