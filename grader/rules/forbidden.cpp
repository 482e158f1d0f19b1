#include "rules/forbidden.hpp"

#include "compile/lexer.hpp"
#include "rules/forbidden_headers.hpp"
#include "rules/trace.hpp"
#include "util/encoding.hpp"

namespace pg::inline rules {
namespace {

/// Which of the functions a plain name is, if any. The `ranges` forms are objects, of a type such as
/// `__next_permutation_fn`.
const std::string* forbidden_name(const std::string& name, const Strings& functions) {
    const auto found = std::find_if(functions.begin(), functions.end(), [&](const std::string& function) {
        return name == function || name.ends_with("::" + function) ||
               contains(name, cat("::__", function, "_fn::")) ||
               contains(name, cat("::__", function, "::__fn::"));
    });
    return found == functions.end() ? nullptr : &*found;
}

RuleResult forbidden_result(RuleStatus status, std::string message, std::vector<Evidence> evidence = {}) {
    return {Rule::forbidden, status, std::move(message), std::move(evidence)};
}

/// Where the student's code names the function. A macro that spells it, or could paste it together, has no
/// line.
std::vector<Evidence> mentions_of(const FileSet& files, const std::string& function) {
    std::vector<Evidence> mentions;
    for (const auto& [path, content] : files) {
        const Scan file = scan(content, Tokens::keep);
        for (const auto& token : file.tokens) {
            if (token == function && mentions.size() < 5)
                mentions.push_back({"", one_line(path), token.line});
        }
        const auto could_spell = [&](const Directive& directive) {
            return directive.name == "define" && contains_any(directive.argument, {function, "##"});
        };
        if (mentions.empty() && std::any_of(file.directives.begin(), file.directives.end(), could_spell))
            mentions.push_back({"", one_line(path), 0});
    }
    return mentions;
}

/// The student's call that led to the node, if there is one.
std::optional<Evidence> own_call(const BuiltSubmission& work, const Trace& trace, std::size_t node) {
    const Trace::Node& call = trace.nodes[node];
    // Between them may stand a `std::invoke` or the like, but what the library does for its own ends is its
    // own.
    while (trace.nodes[node].parent != 0 && !trace.nodes[trace.nodes[node].parent].own)
        node = trace.nodes[node].parent;
    if (trace.nodes[node].parent == 0) return {};
    const Location where =
        locate(work.context.toolchain, trace.build->link.program(), {trace.nodes[node].call_site - 1})[0];
    if (&call == &trace.nodes[node] || contains(trace.nodes[call.parent].where->function, "invoke"))
        return evidence_at(where);
    return {};
}

/// A function of the C library leaves no trace. So it counts as called if a student's file needs it, and the
/// linker keeps that need.
bool needs_from_outside(const BuiltSubmission& work, const Build& build, const std::string& function) {
    return std::any_of(build.units.begin(), build.units.end(), [&](const CompiledUnit& compiled) {
        FileSet others = compiled.unit.files;
        std::erase_if(others, [&](const auto& file) { return work.sources.is_students(file.first); });
        const Strings& needed = compiled.object.linkage.undefined;
        const auto is_it = [&](const std::string& name) {
            return name == function || (name.starts_with("__isoc") && name.ends_with("_" + function));
        };
        return std::any_of(needed.begin(), needed.end(), is_it) &&
               others.size() < compiled.unit.files.size() && mentions_of(others, function).empty() &&
               !mentions_of(compiled.unit.files, function).empty();
    });
}

RuleResult judge_functions(const BuiltSubmission& work, const Strings& all) {
    RuleResult passed =
        forbidden_result(RuleStatus::passed, cat("nothing that can run calls ", join(all, " or ")));
    const FileSet files = work.students_files();
    Strings functions = all;
    std::erase_if(functions,
                  [&](const std::string& function) { return mentions_of(files, function).empty(); });
    if (functions.empty()) return passed;
    if (is_portable_build) return unchecked_here(Rule::forbidden);

    Tracing tracing(work, Reach::everything);
    if (tracing.builds().empty())
        return forbidden_result(RuleStatus::review,
                                "the code does not build for tracing, so its calls are unknown");
    const std::string* linked = nullptr;
    for (const Build* build : tracing.builds()) {
        for (const auto& symbol :
             symbols_of(work.context.toolchain, *build->link.program().folder, Program::name)) {
            if (!contains_any(symbol.name, functions)) continue;
            const std::string plain = plain_name(split(symbol.name, '@')[0]);
            const std::string* name =
                forbidden_name(plain.starts_with("__isoc") ? plain.substr(9) : plain, functions);
            if (name == nullptr) continue;
            if (symbol.defined || contains(plain, "::")) {
                linked = name;
            } else if (needs_from_outside(work, *build, *name)) {
                return forbidden_result(RuleStatus::failed,
                                        cat("your code calls ", *name, ", which the handout forbids"),
                                        mentions_of(files, *name));
            }
        }
    }
    if (linked == nullptr) return passed;

    std::optional<RuleResult> namesake;
    for (std::size_t seen = 0; seen < tracing.traces().size() || tracing.run_more(); ++seen) {
        const Trace& trace = tracing.traces()[seen];
        for (std::size_t i = 1; i < trace.nodes.size(); ++i) {
            const Trace::Node& node = trace.nodes[i];
            const std::string* name = forbidden_name(node.where->function, functions);
            if (name == nullptr) continue;
            if (node.own) {
                namesake =
                    forbidden_result(RuleStatus::review, cat("you call a function of your own named ", *name),
                                     {evidence_at(*node.where)});
            } else if (const auto call =
                           node.where->file.starts_with('/') ? own_call(work, trace, i) : std::nullopt) {
                return forbidden_result(RuleStatus::failed,
                                        cat("your code calls std::", *name, ", which the handout forbids"),
                                        {*call});
            }
        }
    }
    return namesake.value_or(forbidden_result(RuleStatus::review,
                                              cat(*linked, " can be reached, but did not run on our inputs"),
                                              mentions_of(files, *linked)));
}

}  // namespace

RuleResult judge_forbidden(const BuiltSubmission& work, const RuleSetting& setting) {
    RuleResult headers = judge_forbidden_headers(work, setting.headers);
    if (setting.functions.empty() || headers.status == RuleStatus::failed) return headers;
    RuleResult functions = judge_functions(work, setting.functions);
    return headers.status == RuleStatus::review && functions.status != RuleStatus::failed ? headers
                                                                                          : functions;
}

}  // namespace pg::inline rules
