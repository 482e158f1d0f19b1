#include "report/findings.hpp"

#include <tuple>

namespace pg {
namespace {

bool has_failed(const CaseResult& c) {
    return c.counted && c.status != CaseStatus::passed && c.status != CaseStatus::skipped;
}

/// Cases run lightest first, and a concealed one has no puzzle to show.
bool shown_before(const CaseResult* a, const CaseResult* b) {
    return std::tuple(a->puzzle.empty(), a) < std::tuple(b->puzzle.empty(), b);
}

}  // namespace

std::vector<CaseGroup> case_groups(const AssignmentResult& assignment) {
    std::vector<CaseGroup> groups;
    for (const auto& c : assignment.cases) {
        if (!c.counted) continue;
        auto group = std::find_if(groups.begin(), groups.end(),
                                  [&](const CaseGroup& g) { return g.title == c.group; });
        if (group == groups.end()) group = groups.insert(group, {c.group, 0, 0, 0, {}});
        ++group->total;
        if (c.status == CaseStatus::passed) ++group->passed;
        if (c.status == CaseStatus::skipped) ++group->skipped;
        if (has_failed(c))
            group->failed.insert(
                std::upper_bound(group->failed.begin(), group->failed.end(), &c, shown_before), &c);
    }
    return groups;
}

std::string shared_trait(const AssignmentResult& assignment) {
    Strings shared;
    std::size_t failed = 0;
    for (const auto& c : assignment.cases) {
        if (!has_failed(c)) continue;
        if (failed++ == 0) shared = c.tags;
        std::erase_if(shared, [&](const std::string& tag) { return !has(c.tags, tag); });
    }
    for (const auto& c : assignment.cases) {
        if (c.counted && c.status == CaseStatus::passed)
            std::erase_if(shared, [&](const std::string& tag) { return has(c.tags, tag); });
    }
    if (failed < 2 || shared.empty()) return {};
    return cat("Every failed case is tagged ", join(shared, " and "), ", and no passed case is.");
}

const CaseResult* first_failure(const AssignmentResult& assignment) {
    const CaseResult* first = nullptr;
    for (const auto& c : assignment.cases) {
        if (has_failed(c) && (first == nullptr || shown_before(&c, first))) first = &c;
    }
    return first;
}

std::string rule_title(const RuleResult& rule) {
    // If it passed, if it failed, and otherwise.
    constexpr std::array<std::array<const char*, 3>, enum_names(Rule{}).size()> titles{{
        {"uses recursion", "no recursion", "recursion"},
        {"no forbidden functions", "forbidden function", "forbidden functions"},
        {"own classes", "no class of your own", "own classes"},
        {"own library", "no library of your own", "own library"},
        {"makefile", "no makefile", "makefile"},
        {"header comment", "no header comment", "header comment"},
    }};
    return titles.at(static_cast<std::size_t>(rule.rule))[rule.status == RuleStatus::passed   ? 0
                                                          : rule.status == RuleStatus::failed ? 1
                                                                                              : 2];
}

std::string status_words(CaseStatus status) { return replace_all(name_of(status), "_", " "); }

std::string score_words(const std::optional<double>& score, double max_score) {
    if (!score) return "no grade";
    const std::string exact = decimal(*score);
    return cat(exact, contains(exact, ".") ? "" : ".0", " / ", decimal(max_score));
}

}  // namespace pg
