#pragma once

#include "sandbox/spawn.hpp"

namespace pg::inline sandbox {

/// Keeps all of a stream up to a size, and of a longer one the start and the end.
class Capture {
public:
    /// A longer stream is also written in full to `overflow`, if that is not empty.
    explicit Capture(Bytes keep, fs::path overflow = {})
        : keep_(keep.count), overflow_(std::move(overflow)) {}

    void add(std::string_view bytes);
    std::string_view so_far() const { return text_; }
    bool overflowed() const { return total_ > keep_; }
    /// Throws GraderError if the overflow could not be written.
    std::string finish();

private:
    void cut() { text_.erase(keep_ / 2, text_.size() - keep_); }

    std::size_t keep_;
    fs::path overflow_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
    std::size_t total_ = 0;
    std::string text_;
};

/// Writes a command's input as it is read.
///
/// To learn that a command wants more than its input, without ending it, the feeder offers one space once all
/// else is read. Every way of reading takes the space and waits on.
class Feeder {
public:
    Feeder(Child& child, const Command& command) : child_(child), command_(command) {}

    /// Writes what fits. Returns whether a command that holds its input has asked for more.
    bool feed();
    /// The descriptor to wait on for room, or -1.
    int pending() const { return sent_ < command_.input.size().count ? child_.input.get() : -1; }

private:
    Child& child_;
    const Command& command_;
    std::uint64_t sent_ = 0;
    bool offered_space_ = false;
};

}  // namespace pg::inline sandbox
