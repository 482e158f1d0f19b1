#include "batch/batch.hpp"

#include "cli/batch/publishing.hpp"

namespace pg::inline cli {
namespace {

class BatchCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        const auto layouts = enum_names(Layout{});
        arguments.text({"source", "A Canvas, Moodle or Gradescope download, or a folder of submissions"},
                       source_);
        publishing_.declare(arguments);
        arguments.texts({"--assignment", "Grade only this assignment", "NAME"}, options_.assignments);
        arguments.text({"--due", "Flag Gradescope submissions after this time: '2026-03-01 23:59'", "TIME"},
                       due_);
        arguments.text({"--layout",
                        "The download's layout, if it is recognised wrongly",
                        "NAME",
                        false,
                        {layouts.begin(), layouts.end()}},
                       layout_);
        arguments.text({"--shard", "Grade part K of N, to be joined with `merge`", "K/N"}, shard_);
        arguments.flag({"--no-sandbox", "Go on where this machine cannot confine students' programs"},
                       options_.unconfined);
    }

    ExitCode run(const CommonOptions& common) override {
        options_.source = source_;
        options_.layout = parse_enum<Layout>(layout_);
        options_.shard = parse_shard(shard_);
        options_.afresh = common.no_cache;
        options_.due = parse_moment(due_);
        if (!due_.empty() && !options_.due) {
            throw InputError(
                cat("--due must be like '2026-03-01 23:59' or '2026-03-01 23:59 -08:00', but is '",
                    one_line(due_), "'."));
        }
        const Course course = common.load_course();
        BatchRun done;
        resumably([&] { done = run_batch(course, common.build_options(), options_, publishing_.options()); });
        const std::size_t unchanged = done.results.students.size() - done.examined;
        return publishing_.conclude(done.results,
                                    cat(done.examined, " checked now, ", unchanged, " unchanged"));
    }

private:
    std::string source_;
    std::string due_;
    std::string layout_;
    std::string shard_ = "1/1";
    BatchOptions options_;
    PublishingArguments publishing_;
};

const Registration<BatchCommand> batch_registration(
    {20,
     "batch",
     "Grade a whole class, from the LMS's download to its gradebook",
     {"batch submissions.zip --out results --gradebook export.csv",
      "batch submissions.zip --out part-2 --shard 2/8"},
     true});

}  // namespace
}  // namespace pg::inline cli
