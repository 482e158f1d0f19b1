#include "kinds/unit/test_checker.hpp"

#include "compile/sources.hpp"
#include "kinds/signed_reports.hpp"

namespace pg::inline kinds {
namespace {

/// "stack_test.cpp:12: " for a failure's first line, if that names a place.
std::string place_of_failure(std::string_view line) {
    if (line.starts_with(':') || line.ends_with(":-1")) return {};
    return shown_path(fs::path(line).lexically_normal().generic_string()) + ": ";
}

}  // namespace

Judgement TestChecker::judge(const Reply& reply) const {
    Strings failures;
    std::string_view ending;
    for (auto [kind, text] : signed_reports(reply.channel)) {
        if (kind == "failure") {
            const std::string place = place_of_failure(take_line(text));
            failures.push_back(cat(place, trim(text)));
        } else {
            ending = kind;
        }
    }
    if (ending == "passed") return {};
    if (ending == "skipped") return {Verdict::skipped, "the test was skipped, and that earns nothing"};
    if (failures.empty() && ending.empty())
        return {Verdict::bad_output, "the program ended before the test did: do not call exit"};
    if (failures.empty()) return {Verdict::wrong_answer, "the test failed"};

    const std::string all = join(failures, "\n");
    std::string_view rest = all;
    const std::string first(take_line(rest));
    return {Verdict::wrong_answer, first, std::string(rest)};
}

}  // namespace pg::inline kinds
