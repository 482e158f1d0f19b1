#pragma once

// The submissions that an audit grades, and what each must get.

#include "rules/finding.hpp"

namespace pg::inline authoring {

enum class Expectation {
    right,    ///< Full marks, well within the limits, with every rule passed.
    review,   ///< Full marks, with a rule left to a person.
    partial,  ///< Its stated score.
    wrong,    ///< Less than full marks.
    nothing,  ///< No points: the stubs.
};
constexpr auto enum_names(Expectation) {
    return std::array{"right", "review", "partial", "wrong", "nothing"};
}

struct Subject {
    std::string label;  ///< "wrong/greedy".
    fs::path folder;
    Expectation expectation = Expectation::right;
    std::string about{};
    std::optional<double> score{};  ///< Out of 100, whatever the assignment's points.
    std::map<Rule, RuleStatus> rules{};
};

/// Those in `reference/specimens/NAME/{right,review,partial,wrong}`, where NAME is the assignment's or else
/// its puzzle's. Each may have an `expect.yaml`.
std::vector<Subject> find_specimens(const Course& course, const Assignment& assignment, Problems& problems);

}  // namespace pg::inline authoring
