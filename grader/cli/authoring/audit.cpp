#include "authoring/audit/audit_report.hpp"
#include "authoring/audit/class_specimens.hpp"
#include "cli/authoring/staff.hpp"
#include "util/terminal.hpp"

namespace pg::inline cli {
namespace {

class AuditCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        arguments.texts(
            {"--against",
             "Instead, try to break this submission, or all in a result folder, if it has full marks", "DIR"},
            against_);
        arguments.texts({"--assignment", "Only this assignment", "NAME"}, options_.assignments);
        arguments.flag({"--verbose", "List every case that catches each mistake, and the reverse"}, verbose_);
        arguments.integer(
            {"--puzzles", "The most generated puzzles to try on a survivor (default 3000)", "N"}, puzzles_, 1,
            1'000'000);
        arguments.number({"--seconds", "The longest to search for each survivor (default 60)", "S"}, seconds_,
                         0.1, 86400);
        arguments.integer({"--seed", "For the generated puzzles (default 1)", "S"}, seed_, 0,
                          std::numeric_limits<std::int64_t>::max());
    }

    ExitCode run(const CommonOptions& common) override {
        const Course course = common.load_course();
        Grader grader(course, common.build_options());
        StatusLine status;
        options_.search = {static_cast<std::uint64_t>(seed_), static_cast<std::size_t>(puzzles_),
                           Seconds(seconds_)};
        options_.progress = [&](std::string_view line) { status.show(line); };
        const TempFolder restored = grader.context().sandbox.private_folder();
        std::vector<Specimen> submissions;
        for (const auto& folder : against_) {
            append(submissions, submissions_in(folder, restored.path()));
        }
        if (!against_.empty() && submissions.empty()) {
            print("Nobody there has full marks from the cases, so there is nothing to search.\n");
            return ExitCode::done;
        }
        const Audit audit = against_.empty() ? audit_suite(course, grader, options_)
                                             : audit_submissions(submissions, grader, options_);
        status.clear();
        print(render_audit(audit, verbose_ ? Detail::full : Detail::brief));
        return count_faulty(audit) == 0 ? ExitCode::done : ExitCode::check_failed;
    }

private:
    AuditOptions options_;
    Strings against_;
    bool verbose_ = false;
    std::int64_t puzzles_ = static_cast<std::int64_t>(SearchOptions().puzzles);
    double seconds_ = SearchOptions().time.count();
    std::int64_t seed_ = 1;
};

const Registration<AuditCommand> audit_registration(
    {62,
     "audit",
     "Test the suite on right and wrong solutions, and propose the cases that it lacks",
     {"audit", "audit --assignment tiles --verbose", "audit --against submissions/jdoe"},
     true});

}  // namespace
}  // namespace pg::inline cli
