#pragma once

#include "cli/command.hpp"
#include "grading/grader.hpp"
#include "report/report.hpp"

namespace pg::inline cli {

// What the commands that grade one submission share.

/// With the shortcuts that suit someone who rebuilds.
BuildOptions one_submission_options(const CommonOptions& common);

/// Says on standard error if the code will not be fully confined.
void warn_if_unconfined(Grader& grader);

/// With the commands that a report can offer. `named` is the arguments that name the submission, and `folder`
/// its folder if the user has one.
ReportOptions report_options(const CommonOptions& common, const Course& course, const std::string& named,
                             const std::string& folder);

ExitCode exit_code_for(const Result& result);

}  // namespace pg::inline cli
