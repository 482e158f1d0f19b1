#include "sandbox/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <optional>

namespace pg::inline sandbox {
namespace {

using WatchClock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds check_interval{20};

/// Keeps all of a stream up to a size, and of a longer one the start and the end.
class Capture {
public:
    explicit Capture(Bytes keep) : keep_(keep.count) {}

    void add(std::string_view bytes) {
        // In one step, since doubling would hold a large output twice.
        if (text_.size() + bytes.size() > mib(1).count) text_.reserve(2 * keep_ + bytes.size());
        text_ += bytes;
        if (text_.size() > 2 * keep_) cut();
    }

    std::string finish() {
        if (text_.size() > keep_) cut();
        return std::move(text_);
    }

private:
    void cut() { text_.erase(keep_ / 2, text_.size() - keep_); }

    std::size_t keep_;
    std::string text_;
};

bool folder_overflows(const Command& command) {
    std::error_code error;
    std::uint64_t bytes = 0;
    int files = 0;
    for (fs::directory_iterator at(command.folder, error), end; !error && at != end; at.increment(error)) {
        std::error_code gone;
        const auto size = at->file_size(gone);
        bytes += gone ? 0 : size;
        if (++files > most_files || bytes > command.limits.disk.count) return true;
    }
    return false;
}

std::optional<Ending> broken_limit(pid_t pid, const Command& command, Seconds elapsed) {
    const Limits& limits = command.limits;
    const Sample sample = sample_process(pid);
    if (sample.cpu > limits.cpu) return Ending::cpu_limit;
    if (sample.resident > limits.memory) return Ending::memory_limit;
    if (sample.threads > most_threads) return Ending::thread_limit;
    if (command.role != Role::tool && folder_overflows(command)) return Ending::disk_limit;
    if (elapsed - sample.queued > limits.wall()) return Ending::wall_limit;
    if (elapsed > 20 * limits.wall()) return Ending::starved;
    return {};
}

/// Leaves it unreaped, so that its id still names its group.
bool has_ended(pid_t pid) {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

Seconds to_seconds(const timeval& time) {
    return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

Ending natural_ending(int status, const Run& run, const Command& command) {
    if (run.cpu > command.limits.cpu) return Ending::cpu_limit;
    if (WIFEXITED(status)) return Ending::exited;
    switch (WTERMSIG(status)) {
    case SIGXCPU: return Ending::cpu_limit;
    case SIGXFSZ: return Ending::disk_limit;
    case SIGKILL: return Ending::starved;
    default: break;
    }
    // The address-space limit shows only as an allocation that fails.
    const bool refused = WTERMSIG(status) == SIGABRT && contains(run.err, "std::bad_alloc");
    const bool full = run.peak_memory.count > command.limits.memory.count / 10 * 9;
    return refused || full ? Ending::memory_limit : Ending::signalled;
}

}  // namespace

Run watch(Child& child, const Command& command, Warden::Slot& slot, const std::function<bool()>& needless) {
    const Descriptor exit_notice = open_exit_notice(child.pid);
    std::array<pollfd, 4> polled{};
    for (std::size_t i = 0; i < 3; ++i) polled[i] = {child.streams[i].get(), POLLIN, 0};
    polled[3] = {exit_notice.get(), POLLIN, 0};
    std::array<Capture, 3> captures{Capture(command.keep), Capture(kib(128)), Capture(mib(4))};
    std::array<char, 65536> buffer;
    std::uint64_t printed = 0;

    const auto start = WatchClock::now();
    auto next_check = start + check_interval;
    std::optional<Ending> reason;
    for (bool ended = false; !reason;) {
        poll(polled.data(), polled.size(),
             ended         ? 0
             : exit_notice ? static_cast<int>(check_interval.count())
                           : 1);
        bool read_some = false;
        for (std::size_t i = 0; i < 3; ++i) {
            if (polled[i].revents == 0) continue;
            const ssize_t got = read(polled[i].fd, buffer.data(), buffer.size());
            if (got == 0) polled[i].fd = -1;
            if (got <= 0) continue;
            read_some = true;
            printed += static_cast<std::size_t>(got);
            captures[i].add({buffer.data(), static_cast<std::size_t>(got)});
        }
        if (printed > command.limits.output.count) {
            reason = Ending::output_limit;
        } else if (ended) {
            if (!read_some) break;
        } else if ((!exit_notice || polled[3].revents != 0) && has_ended(child.pid)) {
            ended = true;
        } else if (const auto now = WatchClock::now(); now >= next_check) {
            next_check = now + check_interval;
            reason =
                needless && needless() ? Ending::abandoned : broken_limit(child.pid, command, now - start);
        }
    }
    kill(-child.pid, SIGKILL);
    slot.forget();
    int status = 0;
    rusage usage{};
    while (wait4(child.pid, &status, 0, &usage) < 0) {
        if (errno != EINTR) throw_errno("cannot wait for a process");
    }

    Run run;
    run.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    run.cpu = to_seconds(usage.ru_utime) + to_seconds(usage.ru_stime);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    run.peak_memory = kib(static_cast<std::uint64_t>(usage.ru_maxrss));
    run.out = captures[0].finish();
    run.err = captures[1].finish();
    run.channel = captures[2].finish();
    // Checked again here, so that the verdict does not depend on when we last looked.
    if (!reason && command.role != Role::tool && folder_overflows(command)) reason = Ending::disk_limit;
    run.ending = reason.value_or(natural_ending(status, run, command));
    return run;
}

}  // namespace pg::inline sandbox
