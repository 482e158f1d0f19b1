#include "cli/command.hpp"
#include "cli/grade_hook.hpp"
#include "grading/grader.hpp"
#include "report/findings.hpp"
#include "report/report.hpp"
#include "util/terminal.hpp"

namespace pg::inline cli {
namespace {

class GradeCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        arguments.text({.name = "submission", .help = "A student's folder or archive", .optional = true},
                       submission_);
        arguments.texts({"--assignment", "Grade only this one", "NAME"}, request_.assignments);
        arguments.text({"--case", "Show only these cases, in full; * matches any text", "GLOB"},
                       request_.case_glob);
        arguments.text({"--format", "The report's format; by default text", "", false, format_names()},
                       format_);
        arguments.number({"--fail-under", "Exit with 1 if the score is below this", "PERCENT"}, fail_under_,
                         0, 100);
        arguments.integer(
            {"--deadline", "Start no case after this long, and report the rest as not run", "SECONDS"},
            deadline_, 1, 86400);
        arguments.text({"--show-hidden", "For gradescope: when students see how the hidden cases went", "",
                        false, names_of<Visibility>()},
                       show_hidden_);
        for (const auto& hook : grade_hooks()) hook->declare(arguments);
    }

    ExitCode run(const CommonOptions& common) override {
        if (deadline_ > 0)
            request_.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(deadline_);
        const Course course = common.load_course();
        BuildOptions options = common.build_options();
        if (!common.no_shortcuts) {
            // Worth its cost only if a later run finds it.
            options.precompile_after = options.cache ? 1 : 0;
            options.speculate = true;
        }
        Grader grader(course, options);
        if (!grader.context().sandbox.protections().complete()) {
            print_notice(
                "Landlock or seccomp is missing here, so the code is not fully confined. See `puzzlegrade "
                "doctor`.");
        }
        const std::optional<TempFolder> archive = unpacked(grader.context().sandbox);
        const fs::path folder = archive ? archive->path() : fs::path(submission_);
        StatusLine status;
        request_.progress = [&](std::string_view step) { status.show(step); };
        Result result = grader.grade(folder, request_);
        for (const auto& hook : grade_hooks()) hook->amend(course, result);

        ReportOptions report{wants_colour(stdout), case_command(common)};
        report.show_hidden = *parse_enum<Visibility>(show_hidden_);
        const AssignmentResult& first = result.assignments[0];
        const bool one_case = first.partial && result.assignments.size() == 1 && first.cases.size() == 1;
        if (one_case && format_ == "text" && options.cache && !archive) {
            report.debug_command = grader.prepare_debugging(first, first.cases[0].name, folder,
                                                            *options.cache / "debug" / first.name);
        }
        status.clear();
        print(find_renderer(format_)(result, report));

        for (const auto& assignment : result.assignments) {
            if (assignment.status == AssignmentStatus::grader_error) return ExitCode::grader_failed;
        }
        const bool under = result.score.value_or(0) * 100 < fail_under_ * result.max_score - 1e-6;
        return under ? ExitCode::check_failed : ExitCode::done;
    }

private:
    /// Nothing if the submission is a folder already.
    std::optional<TempFolder> unpacked(Sandbox& sandbox) {
        TempFolder folder = sandbox.private_folder();
        for (const auto& hook : grade_hooks()) {
            const auto supplied = hook->supply(folder.path(), request_);
            if (!supplied) continue;
            if (!submission_.empty())
                throw InputError(cat("give either a submission or ", *supplied, ", not both."));
            named_ = *supplied;
            return folder;
        }
        if (submission_.empty()) throw InputError("a submission is required: name its folder or archive.");
        named_ = shell_quote(one_line(submission_));
        if (std::error_code error; !fs::is_regular_file(submission_, error)) return {};
        if (is_source_file(submission_) || extensions().unpack == nullptr) {
            throw InputError(
                cat(submission_, ": this is a file. Name the folder that holds the submission."));
        }
        extensions().unpack(submission_, folder.path());
        return folder;
    }

    std::string case_command(const CommonOptions& common) const {
        if (std::getenv("PUZZLEGRADE_FROM_MAKE") != nullptr) {
            return cat(
                "make test ",
                submission_ == "student" ? "" : cat("SUBMISSION=", shell_quote(one_line(submission_)), " "),
                "CASE=");
        }
        const std::string course =
            common.course_folder == "." ? "" : " --course " + shell_quote(one_line(common.course_folder));
        return cat("puzzlegrade grade ", named_, course, " --case ");
    }

    std::string submission_;
    std::string named_;  ///< The arguments that name it.
    GradeRequest request_;
    std::string format_ = "text";
    double fail_under_ = 0;
    std::int64_t deadline_ = 0;
    std::string show_hidden_ = name_of(ReportOptions().show_hidden);
};

const Registration<GradeCommand> grade_command({10,
                                                "grade",
                                                "Grade one submission and print its report",
                                                {"grade student",
                                                 "grade student --assignment tiles --case 'prompt-*'",
                                                 "grade student --format json --fail-under 90"},
                                                true});

}  // namespace
}  // namespace pg::inline cli
