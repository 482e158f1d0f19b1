#include "rules/forbidden.hpp"

#include "compile/lexer.hpp"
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

/// The first of the functions that the linker kept, if any.
const std::string* linked_in(const Subject& subject, const Program& program, const Strings& functions) {
    for (const auto& symbol : symbols_of(subject.context.toolchain, *program.folder, Program::name)) {
        if (!contains_any(symbol.name, functions)) continue;
        if (const std::string* name = forbidden_name(plain_name(symbol.name), functions)) return name;
    }
    return nullptr;
}

/// Where the linked files name it, for a call that did not run.
std::vector<Evidence> mentions_of(const Subject& subject, const std::string& function) {
    std::vector<Evidence> mentions;
    for (const auto& piece : subject.builder.plain().pieces) {
        for (const auto& [path, content] : piece.unit.files) {
            for (const auto& token : scan(content, Tokens::keep).tokens) {
                if (token == function && mentions.size() < 5)
                    mentions.push_back({"", one_line(path), token.line});
            }
        }
    }
    return mentions;
}

/// The student's call that led to the node, if there is one.
std::optional<Evidence> own_call(const Subject& subject, const Tracing& tracing, const Trace& trace,
                                 std::size_t node) {
    while (trace.nodes[node].parent != 0 && !tracing.is_own(trace.nodes[trace.nodes[node].parent].function)) {
        node = trace.nodes[node].parent;
    }
    if (trace.nodes[node].parent == 0) return {};
    return evidence_at(
        locate(subject.context.toolchain, *tracing.program(), {trace.nodes[node].call_site - 1})[0]);
}

}  // namespace

RuleResult judge_forbidden(const Subject& subject, const Strings& functions, const Tracing& tracing) {
    const auto result = [](RuleStatus status, std::string message, std::vector<Evidence> evidence = {}) {
        return RuleResult{Rule::forbidden, status, std::move(message), std::move(evidence)};
    };
    if (!tracing.program())
        return result(RuleStatus::review, "the code does not build for tracing, so its calls are unknown");
    RuleResult passed =
        result(RuleStatus::passed, cat("nothing that can run calls ", join(functions, " or ")));
    const std::string* linked = linked_in(subject, *tracing.program(), functions);
    if (linked == nullptr) return passed;
    // A light build may hold more of the library than the student's code reaches.
    Tracing full(subject, Reach::everything);
    if (full.program()) linked = linked_in(subject, *full.program(), functions);
    if (linked == nullptr) return passed;

    std::optional<RuleResult> namesake;
    for (const bool large : {false, true}) {
        for (const auto& trace : large ? full.run_all() : full.run_small()) {
            for (std::size_t i = 1; i < trace.nodes.size(); ++i) {
                const Location& callee = full.location(trace.nodes[i].function);
                const std::string* name = forbidden_name(callee.function, functions);
                if (name == nullptr) continue;
                if (full.is_own(trace.nodes[i].function)) {
                    namesake =
                        result(RuleStatus::review, cat("you call a function of your own named ", *name),
                               {evidence_at(callee)});
                } else if (const auto call = own_call(subject, full, trace, i)) {
                    return result(RuleStatus::failed,
                                  cat("your code calls std::", *name, ", which the handout forbids"),
                                  {*call});
                }
            }
        }
    }
    return namesake.value_or(result(RuleStatus::review,
                                    cat(*linked, " can be reached, but did not run on our puzzles"),
                                    mentions_of(subject, *linked)));
}

}  // namespace pg::inline rules
