#pragma once

#include <stdexcept>

namespace pg::inline util {

/// The user gave us something that we cannot use. The message names the file and the cause.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// We, or this machine, failed. Never a student's fault.
struct GraderError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Something of the instructor's, such as a checker, failed while it ran. The message names its file and
/// line.
struct CourseError : GraderError {
    using GraderError::GraderError;
};

}  // namespace pg::inline util
