#pragma once

#include <vector>

#include "util/blob.hpp"
#include "util/files.hpp"
#include "util/text.hpp"
#include "util/units.hpp"

namespace pg::inline sandbox {

struct Limits {
    Seconds cpu{10};
    Bytes memory = gib(1);  ///< Address space.
    Bytes stack = mib(8);
    Bytes output = mib(64);  ///< All that it prints, on both streams.
    Bytes disk = mib(64);    ///< All that its folder holds.

    /// The deadline for a command that waits rather than computes. Time spent queueing for a processor
    /// does not count.
    Seconds wall() const { return std::min(2 * cpu + Seconds(2), cpu + Seconds(20)); }
};

constexpr int most_threads = 512;
constexpr int most_files = 256;  ///< In a program's folder.

enum class Role {
    program,    ///< May start threads but no processes, and read only the system's libraries.
    sanitized,  ///< A program that may also read its own /proc entry, and whose memory is watched instead.
    forking,    ///< A program that may start processes, as a death test does.
    tool,       ///< May start processes, and read the system's programs and headers too.
};

/// The descriptor on which a command can write to us apart from its ordinary output.
constexpr int channel_fd = 3;

struct Command {
    Strings argv;     ///< The first is an absolute path.
    fs::path folder;  ///< Where it runs, and the only place where it can write.
    Role role = Role::program;
    Limits limits{};
    std::vector<fs::path> readable{};  ///< More that it may read and execute.
    Blob input{};                      ///< Standard input.
    /// Keep standard input open, and end the command as `waiting` once it asks for more than `input`.
    bool holds_input = false;
    Strings environment{};  ///< NAME=value, beside a fixed minimum.
    Bytes keep = kib(64);   ///< Of longer standard output, the start and the end are kept.
    fs::path overflow{};    ///< If set, a file that gets all of such longer output.
    int given_files = 0;    ///< Those in `folder` that do not count towards `most_files`.
};

enum class Ending {
    exited,
    signalled,
    cpu_limit,
    wall_limit,
    memory_limit,
    thread_limit,
    output_limit,
    disk_limit,
    waiting,  ///< See `Command::holds_input`.
    stopped,  ///< At the caller's wish.
    starved,  ///< The system killed it or gave it no time. `Sandbox` never returns this.
};

/// How far a running command has come.
struct Progress {
    Seconds elapsed;  ///< Its CPU time and the time that it slept, or else the time since it started.
    std::string_view channel;
};
/// Asked before a command starts and while it runs.
using StopRule = std::function<bool(const Progress&)>;

struct Run {
    Ending ending = Ending::exited;
    int code = 0;  ///< The exit code, or the signal.
    Seconds cpu{0};
    Bytes peak_memory;
    std::string out;
    std::string err;      ///< At most the first and last 64 KiB.
    std::string channel;  ///< At most the first and last 2 MiB.

    bool overflowed = false;   ///< Whether `out` was cut.
    bool timed_fairly = true;  ///< False if a busy machine could be why it met the wall deadline.

    bool succeeded() const { return ending == Ending::exited && code == 0; }
};

}  // namespace pg::inline sandbox
