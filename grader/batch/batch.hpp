#pragma once

#include "batch/intake/names.hpp"
#include "batch/publish.hpp"
#include "compile/build_context.hpp"

namespace pg::inline batch {

struct BatchOptions {
    fs::path source;
    Strings assignments;  ///< Empty for all of them.
    std::optional<Layout> layout;
    std::optional<Moment> due;
    Shard shard;
    bool unconfined = false;  ///< Go on where Landlock or seccomp is missing.
    bool afresh = false;      ///< Use no earlier record.
};

struct BatchRun {
    ClassResults results;
    std::size_t examined = 0;  ///< The students whose records were not current.
};

/// Grades a download into `publishing.out`. Each student's record is saved as it is finished, so a run that
/// is cut short loses only the students in hand. Throws InputError and GraderError.
BatchRun run_batch(const Course& course, const BuildOptions& building, const BatchOptions& options,
                   const PublishOptions& publishing);

}  // namespace pg::inline batch
