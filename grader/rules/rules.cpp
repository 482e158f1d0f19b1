#include "rules/rules.hpp"

#include "rules/forbidden.hpp"
#include "rules/paperwork.hpp"
#include "rules/recursion.hpp"
#include "rules/structure.hpp"

namespace pg::inline rules {

RuleFindings judge_rules(const Subject& subject) {
    std::optional<Tracing> tracing;
    std::optional<Structure> structure;
    const auto traced = [&]() -> Tracing& {
        return tracing ? *tracing : tracing.emplace(subject, Reach::own_code);
    };
    const auto built = [&]() -> Structure& { return structure ? *structure : structure.emplace(subject); };

    RuleFindings findings;
    const auto judge = [&](const RuleSetting& setting) -> RuleResult {
        switch (setting.rule) {
        case Rule::recursion: return judge_recursion(subject, traced());
        case Rule::forbidden: return judge_forbidden(subject, setting.functions, traced());
        case Rule::classes: return built().judge_classes();
        case Rule::library: return built().judge_library();
        case Rule::makefile: return judge_makefile(subject.sources);
        case Rule::header_comment:
            return judge_header_comment(subject.sources, setting.starter, findings.notes);
        }
        return {setting.rule};
    };
    for (const auto& setting : subject.assignment.rules) findings.rules.push_back(judge(setting));
    return findings;
}

std::optional<Variant> variant_for_rules(const Assignment& assignment, Toolchain& toolchain) {
    for (const auto& setting : assignment.rules) {
        if (setting.rule == Rule::recursion || setting.rule == Rule::forbidden)
            return traced_variant(toolchain, Reach::own_code);
    }
    return {};
}

}  // namespace pg::inline rules
