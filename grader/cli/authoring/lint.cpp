#include "cli/authoring/staff.hpp"
#include "util/terminal.hpp"

namespace pg::inline cli {
namespace {

class LintCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        arguments.flag({"--strict", "Fail on warnings too"}, strict_);
    }

    ExitCode run(const CommonOptions& common) override {
        const LintReport report = lint_course(common.course_folder, required_oracle());
        // With no course there is nothing to check, which is a mistake of usage.
        if (std::error_code error; !fs::exists(fs::path(common.course_folder) / "config.yaml", error)) {
            report.problems.throw_if_any();
        }
        for (const Problems* list : {&report.problems, &report.warnings}) {
            if (!list->empty()) print(list->report() + "\n");
        }
        if (report.problems.empty()) {
            for (const auto& a : report.course.assignments)
                print(cat(a.name, " has ", count_cases(a), ".\n"));
        }
        print(cat(report.problems.empty() ? "No problems" : plural(report.problems.size(), "problem"),
                  report.warnings.empty() ? "" : ", " + plural(report.warnings.size(), "warning"), ".\n"));
        const bool failed = !report.problems.empty() || (strict_ && !report.warnings.empty());
        return failed ? ExitCode::check_failed : ExitCode::done;
    }

private:
    bool strict_ = false;
};

const Registration<LintCommand> lint_registration(
    {60,
     "lint",
     "Check config.yaml and the cases: answers, fairness, repeats",
     {"lint", "lint --strict --course ~/cs101"},
     false});

}  // namespace
}  // namespace pg::inline cli
