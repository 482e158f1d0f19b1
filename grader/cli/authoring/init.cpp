#include <random>

#include "authoring/ship/package.hpp"
#include "authoring/ship/project.hpp"
#include "cli/authoring/staff.hpp"
#include "util/encoding.hpp"

namespace pg::inline cli {
namespace {

class InitCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        arguments.text({"folder", "Where to start it; no file there is overwritten", "DIR"}, folder_);
    }

    ExitCode run(const CommonOptions&) override {
        const fs::path project = project_folder();
        write_new_files(folder_, example_course_files(project));
        // Too long to guess, since whoever knows the seed can generate the hidden cases.
        std::random_device entropy;
        const auto seed = std::uniform_int_distribution<std::int64_t>(0, 1'000'000'000'000'000)(entropy);
        print(inert(cat(
            "Started a course in ", folder_, ". It holds solutions, so keep it from students.\n",
            "Its hidden cases come with every copy of puzzlegrade: add some of your own.\n",
            "The manual is in ", (project / "docs").string(), ".\n\nNext:\n  cd ", shell_quote(folder_), "\n",
            "  puzzlegrade gen summation --new --seed ", seed, " > testcases/summation/hidden/extra.yaml\n",
            "  puzzlegrade lint\n  puzzlegrade audit\n  puzzlegrade handout --out puzzles.zip\n")));
        return ExitCode::done;
    }

private:
    std::string folder_;
};

const Registration<InitCommand> init_registration(
    {65, "init", "Start a course: configuration, cases, reference and specimens", {"init cs101"}, false});

}  // namespace
}  // namespace pg::inline cli
