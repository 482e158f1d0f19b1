#pragma once

#include "report/report.hpp"

namespace pg::inline report {

/// Gradescope's `results.json`. Students read it, so hidden cases are always concealed, and are listed only
/// from `options.show_hidden` on. Gradescope needs a score, so a result that is no grade has the points so
/// far, and says first that it is none.
std::string render_gradescope(const Result& result, const ReportOptions& options);

}  // namespace pg::inline report
