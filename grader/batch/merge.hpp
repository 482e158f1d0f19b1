#pragma once

#include "batch/publish.hpp"

namespace pg::inline batch {

/// Makes `publishing.out` what one run over the whole class would have. It needs neither the course nor the
/// download. Throws InputError unless the folders are all the finished shards of one download and one suite.
ClassResults merge_shards(const std::vector<fs::path>& paths, const PublishOptions& publishing);

}  // namespace pg::inline batch
