#pragma once

#include "authoring/lint.hpp"
#include "cli/command.hpp"
#include "util/errors.hpp"
#include "util/terminal.hpp"

namespace pg::inline cli {

/// Throws GraderError in a program that was built without `reference/`.
inline const Oracle& required_oracle() {
    if (extensions().oracle != nullptr) return *extensions().oracle;
    throw GraderError(
        "this command needs the reference solvers, but the program was built without reference/");
}

/// The course, for a command that passes it on to others. Shows the warnings of `lint`, and throws InputError
/// with its problems.
inline Course linted_course(const CommonOptions& common) {
    LintReport report = lint_course(common.course_folder, required_oracle());
    report.problems.throw_if_any();
    if (!report.warnings.empty()) print_notice(report.warnings.report());
    return std::move(report.course);
}

}  // namespace pg::inline cli
