#include "batch/progress.hpp"

#include <cmath>

#include "util/text.hpp"

namespace pg::inline batch {

std::string progress_words(std::size_t done, std::size_t total, Seconds elapsed) {
    std::string text = cat("Graded ", done, " of ", total);
    if (done == 0 || done == total) return text;
    const double left = elapsed.count() / static_cast<double>(done) * static_cast<double>(total - done);
    const long minutes = std::lround(left / 60);
    if (left < 90) return cat(text, ", about ", std::max(1L, std::lround(left)), " s left");
    return cat(text, ", about ", minutes >= 60 ? cat(minutes / 60, " h ") : "", minutes % 60, " min left");
}

}  // namespace pg::inline batch
