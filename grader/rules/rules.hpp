#pragma once

#include "rules/subject.hpp"

namespace pg::inline rules {

struct RuleFindings {
    std::vector<RuleResult> rules;  ///< Parallel to the assignment's, without costs.
    Strings notes;

    static void fields(auto& self, auto&& field) {
        field("rules", self.rules);
        field("notes", self.notes);
    }
};

RuleFindings judge_rules(const Subject& subject);

/// The build that `judge_rules` is sure to ask for, if any.
std::optional<Variant> variant_for_rules(const Assignment& assignment, Toolchain& toolchain);

}  // namespace pg::inline rules
