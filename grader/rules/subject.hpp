#pragma once

#include "compile/builder.hpp"
#include "rules/finding.hpp"

namespace pg::inline rules {

/// One assignment of one submission, which has built.
struct Subject {
    BuildContext& context;
    const Assignment& assignment;
    Sources& sources;
    Builder& builder;
};

/// A location as a student would name it.
Evidence evidence_at(const Location& location);

/// Flags for a build whose addresses `locate` can trace to lines.
Variant located_variant(Toolchain& toolchain);

/// The command that puts a puzzle to a program under the assignment's limits, in `folder`.
Command pose_command(const Assignment& assignment, const Program& program, const Pose& pose, Seconds cpu,
                     const Scratch& folder);

}  // namespace pg::inline rules
