#include <random>

#include "authoring/examples.hpp"
#include "authoring/ship/package.hpp"
#include "authoring/ship/project.hpp"
#include "cli/authoring/staff.hpp"
#include "util/encoding.hpp"

namespace pg::inline cli {
namespace {

class InitCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        arguments.text({.name = "folder",
                        .help = "Where to start it, by default here; no file is overwritten",
                        .value_name = "DIR",
                        .optional = true},
                       folder_);
        arguments.text({"--example", "Start from this, in place of the two puzzles", "", false, {"project0"}},
                       example_);
    }

    ExitCode run(const CommonOptions&) override {
        const fs::path project = project_folder();
        write_new_files(folder_, example_course(project, example_));
        // Too long to guess, since whoever knows the seed can generate the hidden cases.
        std::random_device entropy;
        const auto seed = std::uniform_int_distribution<std::int64_t>(0, 1'000'000'000'000'000)(entropy);
        print(inert(cat("Started a course in ", folder_, ". It holds solutions, so keep it from students.\n",
                        "Its hidden cases come with every copy of puzzlegrade: add some of your own.\n",
                        "The manual is in ", (project / "docs").string(), ".\n\nNext:\n  cd ",
                        shell_quote(folder_), "\n",
                        example_.empty() ? cat("  puzzlegrade gen summation --new --seed ", seed,
                                               " > testcases/summation/hidden/extra.yaml\n")
                                         : "",
                        "  puzzlegrade lint\n  puzzlegrade audit\n  puzzlegrade handout --out ",
                        example_.empty() ? "puzzles" : example_, ".zip\n")));
        return ExitCode::done;
    }

private:
    std::string folder_ = ".";
    std::string example_;
};

const Registration<InitCommand> init_registration(
    {65,
     "init",
     "Start a course: configuration, cases, reference and specimens",
     {"init cs101", "init cs46 --example project0"},
     false});

}  // namespace
}  // namespace pg::inline cli
