#include "batch/batch.hpp"

#include "batch/progress.hpp"
#include "batch/student_grader.hpp"
#include "grading/version.hpp"

namespace pg::inline batch {
namespace {

Manifest describe_run(const Course& course, const BatchOptions& options, const Intake& intake) {
    Manifest manifest;
    manifest.shard = options.shard;
    manifest.grader = cat(version, "+", source_id);
    manifest.assignments_named = !options.assignments.empty();
    for (const auto& assignment : course.assignments) {
        AssignmentOutline& outline = manifest.course.emplace_back();
        outline = {assignment.name,
                   assignment.title,
                   assignment.points,
                   {},
                   suite_digest(course, assignment),
                   options.assignments.empty() || has(options.assignments, assignment.name)};
        for (const auto& setting : assignment.rules) outline.rules.push_back(setting.rule);
    }
    manifest.source = one_line(fs::weakly_canonical(fs::absolute(options.source)).filename().string());
    manifest.layout = intake.layout;
    manifest.listing = intake.listing;
    manifest.everyone = intake.everyone;
    manifest.ledger = intake.ledger;
    manifest.notices = intake.notices;
    return manifest;
}

IntakeOptions intake_options(const Course& course, const BatchOptions& options) {
    IntakeOptions intake{{}, options.layout, options.due, options.shard};
    for (const auto& assignment : course.assignments) {
        intake.course.entry_files.push_back(assignment.entry);
        intake.course.assignments.push_back(assignment.name);
    }
    return intake;
}

void check_batch(const Course& course, const BatchOptions& options, const PublishOptions& publishing) {
    for (const auto& name : options.assignments) course.assignment(name);
    check_apart(options.source, publishing.out);
    if (options.shard.count > 1 && !publishing.gradebook.empty()) {
        throw InputError("a shard has only part of the class. Give --gradebook to `puzzlegrade merge`.");
    }
    if (const Protections protections = available_protections();
        !protections.complete() && !options.unconfined) {
        throw InputError(
            cat("this machine has no ", protections.seccomp ? "Landlock" : "seccomp",
                ", so students' programs could reach the hidden cases and each other's work. Use Linux "
                "5.13 or later, or accept that with --no-sandbox."));
    }
}

}  // namespace

BatchRun run_batch(const Course& course, const BuildOptions& building, const BatchOptions& options,
                   const PublishOptions& publishing) {
    check_batch(course, options, publishing);
    if (building.cache) check_apart(options.source, *building.cache, "--cache");
    Grader grader(course, building);
    Pool& pool = grader.context().pool;
    Unpacker unpacker(grader.context().sandbox);
    const Intake intake = take_in(options.source, intake_options(course, options), unpacker);

    const ResultFolder folder(publishing.out, ResultFolder::Access::write);
    Manifest manifest = describe_run(course, options, intake);
    manifest.compiler = grader.context().toolchain.version();
    manifest.history = folder.history(options.shard);
    if (!available_protections().complete()) {
        manifest.notices.emplace_back("Students' programs ran without full confinement (--no-sandbox).");
    }
    Publisher publisher(publishing, folder, manifest);
    const std::vector<AssignmentOutline> outlines = manifest.selected();
    const StudentGrader student_grader(grader, unpacker, course, outlines, publisher.overrides());
    folder.begin(manifest);
    folder.retire_all_but(manifest.students());

    // What is left is counted first, so that the time left is estimated from real work alone.
    const std::vector<Handin>& handins = intake.handins;
    const auto earlier = [&](std::size_t i) {
        return options.afresh ? StudentRecord()
                              : folder.load_record(handins[i].student.id).value_or(StudentRecord());
    };
    std::vector<std::vector<WorkFound>> work(handins.size());
    pool.for_each(handins.size(), [&](std::size_t i) {
        const StudentRecord record = earlier(i);
        if (student_grader.is_current(record, handins[i])) work[i] = work_in(record, outlines);
    });
    std::vector<std::size_t> pending;
    for (std::size_t i = 0; i < handins.size(); ++i) {
        if (work[i].empty()) pending.push_back(i);
    }
    {
        ClassProgress progress(pending.size());
        pool.for_each(pending.size(), [&](std::size_t position) {
            const std::size_t i = pending[position];
            const StudentRecord record = student_grader.examine(handins[i], earlier(i));
            folder.save(handins[i].student.id, record);
            work[i] = work_in(record, outlines);
            progress.finish_one();
        });
    }
    return {publisher.publish(work, pool), pending.size()};
}

}  // namespace pg::inline batch
