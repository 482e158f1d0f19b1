#include "authoring/ship/package.hpp"
#include "authoring/ship/project.hpp"
#include "cli/authoring/staff.hpp"
#include "util/encoding.hpp"

namespace pg {
namespace {

class InitCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        arguments.text({"folder", "Where to start it; no file there is overwritten", "DIR"}, folder_);
    }

    ExitCode run(const Context&) override {
        write_new_files(folder_, example_course_files(project_folder()));
        print(cat(
            "Started a course in ", one_line(folder_), ". It holds solutions, so keep it from students.\n",
            "Its hidden cases come with every copy of puzzlegrade: add some of your own.\n\nNext:\n  cd ",
            inert(shell_quote(folder_)), "\n",
            "  puzzlegrade gen summation --new --seed $RANDOM > testcases/summation/hidden/extra.yaml\n"
            "  puzzlegrade lint\n  puzzlegrade audit\n  puzzlegrade handout --out puzzles.zip\n"));
        return ExitCode::done;
    }

private:
    std::string folder_;
};

const Registration<InitCommand> init_registration(
    {65, "init", "Start a course: configuration, cases, reference and specimens", {"init cs101"}, false});

}  // namespace
}  // namespace pg
