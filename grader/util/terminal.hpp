#pragma once

#include <chrono>
#include <cstdio>
#include <mutex>
#include <string_view>

namespace pg::inline util {

/// Whether `stream` is a terminal whose user has not asked for NO_COLOR.
bool wants_colour(std::FILE* stream);

/// Writes to standard output. Throws GraderError if that fails.
void print(std::string_view text);
/// Writes a line to standard error.
void print_notice(std::string_view line);

/// Progress on standard error: one line that is rewritten on a terminal, and a plain line every few seconds
/// elsewhere. Any thread may call it.
class StatusLine {
public:
    StatusLine();
    StatusLine(const StatusLine&) = delete;
    ~StatusLine() { clear(); }

    void show(std::string_view status);
    /// Call before printing anything else.
    void clear();

private:
    std::mutex mutex_;
    bool live_;
    bool visible_ = false;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace pg::inline util
