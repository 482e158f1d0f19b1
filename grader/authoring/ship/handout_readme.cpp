#include "authoring/ship/handout.hpp"
#include "authoring/ship/project.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline authoring {
namespace {

std::string markdown_text(std::string_view text) {
    std::string escaped;
    for (const char c : one_line(text))
        escaped += cat(has(std::string_view("\\`*_[]<>&|#"), c) ? "\\" : "", c);
    return escaped;
}

std::string_view statement_of(const PuzzleKind& kind) {
    constexpr const char* summation =
#include "authoring/ship/embedded/summation.md.inc"
        ;
    constexpr const char* tiles =
#include "authoring/ship/embedded/tiles.md.inc"
        ;
    if (kind.name == "summation") return summation;
    if (kind.name == "tiles") return tiles;
    throw GraderError(cat("there is no statement of the puzzle '", kind.name, "' for the handout"));
}

std::string requirement_of(const RuleSetting& setting, const Assignment& assignment) {
    switch (setting.rule) {
    case Rule::recursion:
        return "Search by recursion, in a helper if you like. Recursion that only lists permutations is not "
               "enough.";
    case Rule::forbidden: return cat("Do without `", join(setting.functions, "` and `"), "`.");
    case Rule::classes: return "Define and use a class of your own.";
    case Rule::library: return "Keep part of your code in a library file of your own.";
    case Rule::makefile: return "Include a makefile.";
    case Rule::header_comment:
        return cat("Open `", assignment.entry, "` with a comment: your name, and how to compile and run it.");
    }
    return {};
}

std::string limits_of(const Assignment& a) {
    Strings steps;
    for (const auto& [size, limit] : a.time_limit_up_to_size) {
        steps.push_back(
            cat(describe(limit), " up to ", size, a.kind->name == "tiles" ? " tiles" : " different letters"));
    }
    std::string text =
        cat("Each case gets ", describe(a.memory_limit), " of memory and ", describe(a.time_limit),
            " of CPU time", steps.empty() ? "" : cat(" (", join(steps, ", "), ")"), ".\n");
    if (a.speed_points > 0) {
        text += cat(decimal(a.speed_points), " of the points are for finishing the largest searches within ",
                    describe(a.speed_time_limit), " each.\n");
    }
    if (a.fallback_size > 0) {
        text +=
            cat("A program that solves only ",
                a.kind->name == "tiles" && a.fallback_size == 4 ? "2x2 puzzles (two lines of two tiles)"
                                                                : cat("puzzles of size ", a.fallback_size),
                " can earn up to ", decimal(a.points * a.fallback_factor), " points.\n");
    }
    return text;
}

std::string section_on(const Assignment& a) {
    std::string text = cat("\n## ", markdown_text(a.title), " (", decimal(a.points), " points)\n\n",
                           fill_in(statement_of(*a.kind), {{"ENTRY", a.entry}}), "\n", limits_of(a));
    if (!a.rules.empty()) text += "\n| Rule | Points lost if broken |\n|---|---|\n";
    for (const auto& rule : a.rules)
        text += cat("| ", requirement_of(rule, a), " | ", decimal(rule.deduction), " |\n");
    return text;
}

}  // namespace

std::string handout_readme(const Course& course) {
    std::string sections;
    bool withheld = false;
    bool unit_tests = false;
    for (const auto& assignment : course.assignments) {
        sections += section_on(assignment);
        unit_tests = unit_tests || stubs_of(assignment).contains("tests.cpp");
        withheld = withheld || assignment.withheld_cases > 0;
    }
    const std::string readme = fill_in(
#include "authoring/ship/embedded/readme.md.inc"
        ,
        {{"ASSIGNMENT", course.assignments.front().name},
         {"HIDDEN", withheld ? "Hidden cases of the same kinds will also count, so your grade can be lower "
                               "than the score here.\n"
                             : ""},
         {"UNIT",
          unit_tests
              ? "| `make unit` | Runs your own tests in `student/tests.cpp`. They never affect the score. |\n"
              : ""},
         {"ASSIGNMENTS", sections}});
    return cat(trim(readme), "\n");
}

}  // namespace pg::inline authoring
