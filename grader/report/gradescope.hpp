#pragma once

#include "report/report.hpp"

namespace pg::inline report {

/// Gradescope's `results.json`. Students read it, so hidden cases are always concealed, and are listed only
/// from `options.show_hidden` on. A result that is no grade carries no score anywhere, since Gradescope would
/// add up whatever it found.
std::string render_gradescope(const Result& result, const ReportOptions& options);

}  // namespace pg::inline report
