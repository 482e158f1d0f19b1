#pragma once

#include "course/course.hpp"

namespace pg::inline rules {

enum class RuleStatus {
    passed,
    failed,
    review,  ///< Nothing is deducted until a person decides.
    skipped,
};
constexpr auto enum_names(RuleStatus) { return std::array{"passed", "failed", "review", "skipped"}; }

/// A spot in the student's code. Any part may be unknown.
struct Evidence {
    std::string function;
    std::string file;
    int line = 0;

    static void fields(auto& self, auto&& field) {
        field("function", self.function);
        field("file", self.file);
        field("line", self.line);
    }
};

/// "solve (puzzleSolver.cpp:12)".
std::string describe(const Evidence& evidence);

struct RuleResult {
    Rule rule = Rule::recursion;
    RuleStatus status = RuleStatus::skipped;
    std::string message{};
    std::vector<Evidence> evidence{};
    double cost = 0;       ///< What failing it deducts.
    double deduction = 0;  ///< What was deducted, before the floor at 0.

    static void fields(auto& self, auto&& field) {
        field("name", self.rule);
        field("status", self.status);
        field("message", self.message);
        field("evidence", self.evidence);
        field("cost", self.cost);
        field("deduction", self.deduction);
    }
};

/// For a rule that a portable build has no tools for.
inline RuleResult unchecked_here(Rule rule) {
    return {rule, RuleStatus::skipped, "checked when you hand in"};
}

}  // namespace pg::inline rules
