#pragma once

#include <sys/types.h>

#include <atomic>

#include "util/files.hpp"

namespace pg::inline sandbox {

/// A process that outlives the grader however it ends, kills the process groups that were still running,
/// and removes the scratch folders. It learns of the end from a pipe that closes.
class Warden {
public:
    explicit Warden(const fs::path& scratch_root);
    Warden(const Warden&) = delete;
    ~Warden();

    /// A place, in memory shared with the warden, for the id of one process group.
    class Slot {
    public:
        explicit Slot(Warden& warden);
        Slot(const Slot&) = delete;
        ~Slot() { *cell_ = 0; }

        /// Safe between fork and exec.
        void watch(pid_t group) { *cell_ = group; }
        /// Call before reaping the group's leader, after which its id may be reused.
        void forget() { *cell_ = reserved; }

    private:
        std::atomic<pid_t>* cell_ = nullptr;
    };

private:
    static constexpr std::size_t capacity = 1024;
    static constexpr pid_t reserved = -1;

    [[noreturn]] void keep_watch(int lifeline, const fs::path& scratch_root);

    std::atomic<pid_t>* groups_;
    Descriptor lifeline_;
    pid_t pid_;
};

}  // namespace pg::inline sandbox
