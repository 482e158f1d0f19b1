#pragma once

#include <atomic>

#include "util/terminal.hpp"
#include "util/units.hpp"

namespace pg::inline batch {

/// "Graded 12 of 40, about 3 min left".
std::string progress_words(std::size_t done, std::size_t total, Seconds elapsed);

/// Any thread may call it.
class ClassProgress {
public:
    explicit ClassProgress(std::size_t total) : total_(total) { show(0); }
    void finish_one() { show(++done_); }

private:
    void show(std::size_t done) {
        line_.show(progress_words(done, total_, std::chrono::steady_clock::now() - start_));
    }

    StatusLine line_;
    std::size_t total_;
    std::atomic<std::size_t> done_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace pg::inline batch
