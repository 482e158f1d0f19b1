#include "authoring/ship/autograder.hpp"
#include "authoring/ship/package.hpp"
#include "authoring/ship/project.hpp"
#include "cli/authoring/staff.hpp"
#include "util/encoding.hpp"

namespace pg::inline cli {
namespace {

class ExportCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        arguments.text({"service", "Where it will run", "", true, {"gradescope"}}, service_);
        arguments.text({"--out", "The zip to write", "ZIP", true}, out_);
        arguments.texts({"--assignment", "Only this assignment", "NAME"}, assignments_);
        arguments.integer({"--minutes", "The timeout that you will set on Gradescope (default 10)", "N"},
                          minutes_, 1, 600);
        arguments.text(
            {"--show-hidden", "When students see how they did on hidden cases (default after_published)",
             "WHEN", false, names_of<Visibility>()},
            show_hidden_);
    }

    ExitCode run(const CommonOptions& common) override {
        Course course = linted_course(common);
        for (const auto& name : assignments_) course.assignment(name);
        std::erase_if(course.assignments, [&](const Assignment& a) {
            return !assignments_.empty() && !has(assignments_, a.name);
        });
        const AutograderOptions options{std::chrono::minutes(minutes_),
                                        *parse_enum<Visibility>(show_hidden_)};
        write_package_zip(out_, autograder_files(course, project_folder(), options));

        double points = 0;
        Bytes memory = course.compiler.memory_limit;
        for (const auto& assignment : course.assignments) {
            points += assignment.points;
            memory.count = std::max(memory.count, assignment.memory_limit.count);
        }
        print(cat("Wrote ", one_line(out_), ". It holds the hidden cases, so keep it from students.\n",
                  "On Gradescope, set ", decimal(points), " autograder points, a timeout of ", minutes_,
                  " minutes, and a container with more than ", describe(memory), " of memory.\n"));
        return ExitCode::done;
    }

private:
    std::string service_;
    std::string out_;
    Strings assignments_;
    std::int64_t minutes_ = AutograderOptions().timeout.count();
    std::string show_hidden_ = name_of(AutograderOptions().hidden_cases);
};

const Registration<ExportCommand> export_registration(
    {64,
     "export",
     "Write a Gradescope autograder zip",
     {"export gradescope --out autograder.zip",
      "export gradescope --out tiles.zip --assignment tiles --minutes 20"},
     false});

}  // namespace
}  // namespace pg::inline cli
