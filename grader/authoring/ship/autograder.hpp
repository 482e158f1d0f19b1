#pragma once

#include "course/course.hpp"
#include "report/report.hpp"

namespace pg::inline authoring {

/// The longest timeout that Gradescope offers.
constexpr std::chrono::minutes longest_autograder_timeout{40};

struct AutograderOptions {
    /// The timeout that is set on Gradescope. We stop short of it, since past it a student gets 0 and no
    /// report.
    std::chrono::minutes timeout{10};
    Visibility hidden_cases = ReportOptions().show_hidden;
};

/// The contents of a Gradescope autograder zip.
FileSet autograder_files(const Course& course, const fs::path& project, const AutograderOptions& options);

}  // namespace pg::inline authoring
