#pragma once

#include "batch/run.hpp"

namespace pg::inline batch {

/// Makes `options.out` what one run over the whole class would have. It needs neither the course nor the
/// download. Throws InputError unless the folders are all the finished shards of one download and one suite.
ClassResults merge_shards(const std::vector<fs::path>& paths, const RunOptions& options);

}  // namespace pg::inline batch
