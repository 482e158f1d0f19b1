#pragma once

#include "compile/build_context.hpp"
#include "course/course.hpp"

namespace pg::inline grading {

struct Protection {
    std::string promise;  ///< Such as "cannot use the network".
    bool holds = false;
};

/// Runs a command and says whether it exited with 0 within its limits.
using ProbeRunner = std::function<bool(const Command&)>;

/// Tries to break each protection, as a student's program and as a compiler. Throws GraderError if the probe
/// cannot be built or started. Only a test, as a control, has a reason to pass a runner of its own.
std::vector<Protection> try_protections(BuildContext& context, const Course& course, ProbeRunner runner = {});

}  // namespace pg::inline grading
