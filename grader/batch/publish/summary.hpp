#pragma once

#include "batch/results/class_results.hpp"

namespace pg::inline batch {

/// What the TA reads in the terminal when a run ends. `work` says how much of it was graded just now.
std::string render_summary(const ClassResults& results, const fs::path& out, const std::string& work);

}  // namespace pg::inline batch
