#include "cli/batch/publishing.hpp"

#include "batch/summary.hpp"
#include "util/terminal.hpp"

namespace pg::inline cli {

void PublishingArguments::declare(Arguments& arguments) {
    arguments.text(
        {"--out", "The folder for the results. Use the same one to resume or regrade", "DIR", true}, out_);
    arguments.text({"--gradebook", "A Canvas gradebook or a Moodle worksheet to fill in", "CSV"}, gradebook_);
    arguments.texts({"--column", "The sheet's column for an assignment, where that is unclear", "NAME=TITLE"},
                    columns_);
    arguments.text({"--overrides", "Your decisions, if they are not in DIR/overrides.yaml", "YAML"},
                   overrides_);
    arguments.flag({"--reveal", "Show the hidden cases in students' feedback"}, reveal_);
}

PublishOptions PublishingArguments::options() const {
    if (out_.empty()) throw InputError("--out needs the name of a folder.");
    return {out_, gradebook_, columns_, overrides_, reveal_};
}

ExitCode PublishingArguments::conclude(const ClassResults& results, const std::string& work) const {
    print(render_summary(results, out_, work));
    if (!results.upload_error.empty()) {
        throw InputError("the grades are saved, but there is no sheet to upload: " + results.upload_error);
    }
    for (const auto& summary : results.students) {
        for (const auto& item : summary.queue) {
            if (item.kind != QueueKind::grader_error) continue;
            throw GraderError(
                cat("some students have no grade, because the grader failed. Mend the cause and grade "
                    "again; only they are redone. For ",
                    describe(summary.student), ": ", one_line(item.evidence, 400)));
        }
    }
    return ExitCode::done;
}

void resumably(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw GraderError(
            cat(error.what(), "\nWhat was finished is kept. The same command resumes from there."));
    }
}

}  // namespace pg::inline cli
